/** Generated from the server's OpenAPI document by `python -m tests.contract`. Do not edit it. */

import type { Schema } from '@/workflow/catalogue'
import type { WorkflowDocument } from '@/workflow/document'
import type { Json, JsonObject } from './json'

export interface paths {
    "/apps/{project}/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show App
         * @description Shows the app's form or, with a receipt, the result of that run.
         */
        get: operations["show_app"];
        put?: never;
        /**
         * Submit App
         * @description Starts a run. It shows the result if the run has ended, and else leads on to the page that follows it.
         */
        post: operations["submit_app"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/{project}/{slug}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run App
         * @description Starts a run. It needs a key of the project, unless the app is public. The reply is 200 if the run has ended.
         */
        post: operations["run_app"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/apps/{project}/{slug}/runs/{receipt}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get App Result */
        get: operations["get_app_result"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/forms/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show Form
         * @description Shows the form in the language of `lang`, else the browser's, else the project's.
         */
        get: operations["show_form"];
        put?: never;
        /**
         * Submit Form
         * @description Starts a run, and leads on to a page of thanks. Wrong answers give the form again, as it was filled in.
         */
        post: operations["submit_form"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Health
         * @description Answers as long as the process does.
         */
        get: operations["get_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/mcp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Serve Mcp
         * @description Speaks the Model Context Protocol, over streamable HTTP and without sessions.
         */
        post: operations["serve_mcp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Readiness
         * @description Answers 503 while the database does not answer, and once the process has been told to stop.
         */
        get: operations["get_readiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/actions/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Attempt Action
         * @description Runs the action's `before_trigger`s and, unless one vetoes it with 422, publishes the event of that name.
         */
        post: operations["attempt_action"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/answers/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Offer To Answer
         * @description Shows the button for one choice of a question that went by e-mail. It changes nothing, for a scanner's sake.
         */
        get: operations["offer_to_answer"];
        put?: never;
        /**
         * Answer By Link
         * @description Takes the page's button as the answer, if the question is still open.
         */
        post: operations["answer_by_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app-checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check App
         * @description Gives the warnings that publishing this would give. It changes nothing.
         */
        post: operations["check_app"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Apps */
        get: operations["list_apps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/apps/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get App */
        get: operations["get_app"];
        /**
         * Publish App
         * @description Publishes a version of a workflow, which later saves do not change. Publishing again replaces all settings.
         */
        put: operations["publish_app"];
        post?: never;
        /**
         * Withdraw App
         * @description Withdraws an app. Its page, its endpoint and its receipts stop working, and its runs go on.
         */
        delete: operations["withdraw_app"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Attendance
         * @description Lists those who came to an event on a day.
         */
        get: operations["list_attendance"];
        /**
         * Mark Attendance
         * @description Ticks a member, which publishes `attendance.marked`, or unticks them. Ticking twice counts once.
         */
        put: operations["mark_attendance"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attendance/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Attended Events
         * @description Lists the 200 events at which attendance was last taken, the most recent first.
         */
        get: operations["list_attended_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attendance/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Attendance
         * @description Imports past attendance from a CSV file or a workbook. It starts no workflow.
         */
        post: operations["import_attendance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attendance/newcomers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Receive Newcomer
         * @description Ticks a person, and adds them with `type: visitor` unless they are a member already.
         */
        post: operations["receive_newcomer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attendance/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List People To Tick
         * @description Finds members as `/v1/member-search` does, and shows only their names.
         */
        get: operations["list_people_to_tick"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Concerns
         * @description Lists unfinished runs with a failed or uncertain step, and runs that failed in the last 7 days, newest first.
         */
        get: operations["list_concerns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Audit Entries
         * @description Lists who changed what, newest first.
         */
        get: operations["list_audit_entries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Broadcasts
         * @description Lists broadcasts, newest first.
         */
        get: operations["list_broadcasts"];
        put?: never;
        /**
         * Create Broadcast
         * @description Sends a message to each member of a segment. Relatives at one address get the same text once.
         */
        post: operations["create_broadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Broadcast
         * @description Says how many would get it, who would not and why, and when the last would leave. Nothing is sent or saved.
         */
        post: operations["preview_broadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send Test Broadcast
         * @description Sends the message to one person at once. It can be followed like a broadcast, but is not listed.
         */
        post: operations["send_test_broadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Broadcast */
        get: operations["get_broadcast"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/{id}/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Explain Recipient
         * @description Says what became of one member's message, or why there is none.
         */
        get: operations["explain_recipient"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause Broadcast
         * @description Keeps the messages that have not left, until it is resumed.
         */
        post: operations["pause_broadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/{id}/recipients": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Recipients
         * @description Lists the members that it is for, each with what became of their message.
         */
        get: operations["list_recipients"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resume Broadcast */
        post: operations["resume_broadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/broadcasts/{id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop Broadcast
         * @description Withdraws, for good, the messages that have not left.
         */
        post: operations["stop_broadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/callbacks/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call Back
         * @description Takes a call to the URL that `callback_url` gives. The body may be JSON, a form or text.
         */
        post: operations["call_back"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Clock */
        get: operations["get_clock"];
        put?: never;
        /**
         * Move Clock
         * @description Moves the test clock, and answers when nothing that was due on the way is left.
         */
        post: operations["move_clock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clock/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept Clock
         * @description Follows the system clock at once, after a jump that Compasso is doubting. It is 409 if there is none.
         */
        post: operations["accept_clock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Collections */
        get: operations["list_collections"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Collection */
        get: operations["get_collection"];
        /**
         * Save Collection
         * @description Saves a collection, and converts its records to the new fields. No stored value is lost.
         */
        put: operations["save_collection"];
        post?: never;
        /**
         * Delete Collection
         * @description Deletes a collection, unless it is in use or has records. With `force` its records go too, with no events.
         */
        delete: operations["delete_collection"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count Records */
        get: operations["count_records"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Record Imports
         * @description Lists the collection's imports of the last 30 days, newest first.
         */
        get: operations["list_record_imports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}/imports/{past}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo Record Import
         * @description Deletes the records that an import created and puts back what it changed. Later edits stay.
         */
        post: operations["undo_record_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Records */
        get: operations["list_records"];
        put?: never;
        /**
         * Create Record
         * @description Adds a record. Its `id` is made for it unless one is given.
         */
        post: operations["create_record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}/records/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Records
         * @description Exports the records as CSV that can be imported again.
         */
        get: operations["export_records"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}/records/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Records
         * @description Imports a CSV file or a workbook. A bad row is reported and the rest go in.
         */
        post: operations["import_records"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/collections/{id}/records/{record}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Record */
        get: operations["get_record"];
        put?: never;
        post?: never;
        /** Delete Record */
        delete: operations["delete_record"];
        options?: never;
        head?: never;
        /**
         * Update Record
         * @description Changes the fields that are given. Null takes one away.
         */
        patch: operations["update_record"];
        trace?: never;
    };
    "/v1/collections/{id}/unconverted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Unconverted Record Values
         * @description Lists the first 1,000 stored values that do not have their field's type, or that point to nothing.
         */
        get: operations["list_unconverted_record_values"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connection-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Connection Types */
        get: operations["list_connection_types"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Connections */
        get: operations["list_connections"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Connection */
        get: operations["get_connection"];
        /**
         * Save Connection
         * @description Replaces the whole connection. Its secrets are encrypted, and never shown again.
         */
        put: operations["save_connection"];
        post?: never;
        /** Delete Connection */
        delete: operations["delete_connection"];
        options?: never;
        head?: never;
        /**
         * Update Connection
         * @description Changes the named fields; null removes one. Secrets are kept, unless the address that they go to changes.
         *
         *     `default: true` makes it the default connection of its channel.
         */
        patch: operations["update_connection"];
        trace?: never;
    };
    "/v1/connections/{name}/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Sign In */
        get: operations["get_sign_in"];
        put?: never;
        /**
         * Begin Sign In
         * @description Gives the provider's address at which a person allows the access. It replaces any that was given before.
         */
        post: operations["begin_sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connections/{name}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test Connection
         * @description Reaches the service with the connection's credentials. A failure is `ok: false`, with its cause.
         */
        post: operations["test_connection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Consent
         * @description Lists what a member has opted out of: whole channels, promotions and single topics.
         */
        get: operations["get_consent"];
        put?: never;
        /**
         * Change Consent
         * @description Opts a member's address out or in, for all who share it. Opt one in only when the person asks.
         */
        post: operations["change_consent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consent/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Consent History
         * @description Lists who changed a member's consent, when and how, with the last that was heard first.
         */
        get: operations["list_consent_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Conversations
         * @description Lists conversations, with the one that changed last first.
         *
         *     `waiting` keeps those that wait for an answer from staff, and `mine` those assigned to the caller, their role or
         *     their groups.
         */
        get: operations["list_conversations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Conversation */
        get: operations["get_conversation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change Conversation
         * @description Assigns, closes or reopens a conversation, or says whom it is about. Closing it ends each `hand_over` there.
         */
        patch: operations["change_conversation"];
        trace?: never;
    };
    "/v1/conversations/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Conversation Messages
         * @description Lists the thread, newest first: every message to and from the address, with notes and changes in place.
         */
        get: operations["list_conversation_messages"];
        put?: never;
        /**
         * Reply In Conversation
         * @description Queues a reply, which is then checked and sent as any message is. The thread shows what became of it.
         */
        post: operations["reply_in_conversation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add Conversation Note
         * @description Adds a note, which only staff see.
         */
        post: operations["add_conversation_note"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/countries/{country}/states": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List States
         * @description Lists the codes of the country's states whose holidays are known. A project's `state` is one of them.
         */
        get: operations["list_states"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/definitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Definitions
         * @description Gives every workflow, segment, message template, topic, collection and tool, with no secrets.
         */
        get: operations["export_definitions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/definitions/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply Definitions
         * @description Saves definitions of any kinds, all or none, and says how each differed. It deletes nothing.
         */
        post: operations["apply_definitions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/downloads/{token}/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download File
         * @description Sends the file that a signed link is for.
         */
        get: operations["download_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        /**
         * Probe Download
         * @description Answers a provider that checks a file's type and size before it fetches it.
         */
        head: operations["probe_download"];
        patch?: never;
        trace?: never;
    };
    "/v1/enrolments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Enrolments
         * @description Lists enrolments, newest first.
         */
        get: operations["list_enrolments"];
        put?: never;
        /**
         * Create Enrolment
         * @description Starts a run of a workflow for each member of a segment, as far as its `reentry` lets them in.
         */
        post: operations["create_enrolment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/enrolments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Enrolment */
        get: operations["get_enrolment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/enrolments/{id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop Enrolment
         * @description Starts no more runs. Those that have started go on.
         */
        post: operations["stop_enrolment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Events
         * @description Lists events, newest first.
         */
        get: operations["list_events"];
        put?: never;
        /**
         * Publish Events
         * @description Publishes one event, or a list of up to 1,000 that are stored in order, all or none.
         */
        post: operations["publish_events"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload File
         * @description Stores the body as a file of the request's Content-Type. It goes after a day unless something refers to it.
         *
         *     Any role may upload, since any may have a task that asks for a file.
         */
        post: operations["upload_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/files/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get File Usage */
        get: operations["get_file_usage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/files/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get File
         * @description Describes a file, with a signed link to it that lasts an hour.
         */
        get: operations["get_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/files/{id}/content": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get File Content
         * @description Sends a file's bytes, or a `Range` of them.
         */
        get: operations["get_file_content"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/forecast": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Forecast
         * @description Gives the messages that will leave if nothing else happens, in order, with hours, rates and caps applied.
         */
        get: operations["get_forecast"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Imports
         * @description Lists the imports of the last 30 days, newest first.
         */
        get: operations["list_imports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo Import
         * @description Deletes the members that an import created and puts back what it changed. Later edits and all opt-outs stay.
         */
        post: operations["undo_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/inbound/{project}/{connection}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Greet Provider
         * @description Answers the handshake with which Meta verifies a webhook.
         */
        get: operations["greet_provider"];
        put?: never;
        /**
         * Receive From Provider
         * @description Takes the replies and failures that a provider reports. This is a connection's `webhookUrl`.
         */
        post: operations["receive_from_provider"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count Inbox */
        get: operations["count_inbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Keys */
        get: operations["list_keys"];
        put?: never;
        /**
         * Create Key
         * @description Creates an API key. The key itself is in this reply and nowhere else.
         */
        post: operations["create_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke Key */
        delete: operations["revoke_key"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/member-duplicates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Duplicate Members
         * @description Lists members who may be one person. A page may be short although another follows.
         */
        get: operations["list_duplicate_members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/member-fields": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Member Fields
         * @description Lists the name of every field that a member has had.
         */
        get: operations["list_member_fields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/member-lookalikes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find Lookalikes
         * @description Finds the members that someone with these fields may be. Nothing is saved.
         */
        post: operations["find_lookalikes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/member-names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Name Members
         * @description Returns, by id, a name or else an address for each subject that is a member. It changes nothing.
         *
         *     Reception is given no address.
         */
        post: operations["name_members"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/member-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search Members
         * @description Finds members, in the order of their names.
         *
         *     `q` is an id, a part of a phone number, or words that are each in the name or e-mail, whatever the case and accents.
         */
        get: operations["search_members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Members */
        get: operations["list_members"];
        put?: never;
        /**
         * Create Member
         * @description Adds a member, whose `id` is the subject of their events and runs.
         *
         *     Every field is optional, and any other may be added.
         */
        post: operations["create_member"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Members
         * @description Exports all members, or a segment's, as CSV that can be imported again.
         */
        get: operations["export_members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Members
         * @description Imports a CSV file, a workbook or vCards. A bad row is reported and the rest go in.
         *
         *     With `Accept: application/x-ndjson` the reply is lines of `{"progress": 0 to 1}`, and then the usual one.
         */
        post: operations["import_members"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/members/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Member */
        get: operations["get_member"];
        put?: never;
        post?: never;
        /**
         * Delete Member
         * @description Ends the member's runs, and erases their data from history.
         */
        delete: operations["delete_member"];
        options?: never;
        head?: never;
        /**
         * Update Member
         * @description Changes the fields that are given. Null takes one away, and `emailBounce: null` lets mail go to them again.
         */
        patch: operations["update_member"];
        trace?: never;
    };
    "/v1/members/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Merge Members
         * @description Joins another member into this one, with their runs, events and messages. It cannot be undone.
         *
         *     Empty fields are filled from the other, and the opt-outs of both stay.
         */
        post: operations["merge_members"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/message-counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count Messages
         * @description Counts the messages that match, by status and reason, with the most common first.
         */
        get: operations["count_messages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/message-templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Message Templates */
        get: operations["list_message_templates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/message-templates/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Message Template */
        get: operations["get_message_template"];
        /**
         * Save Message Template
         * @description Saves a message template. Every step that starts from now on uses it, in runs under way too.
         */
        put: operations["save_message_template"];
        post?: never;
        /** Delete Message Template */
        delete: operations["delete_message_template"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Messages
         * @description Lists the messages on record, in and out, newest first.
         */
        get: operations["list_messages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Message
         * @description Shows what a message would say to a member now. Nothing is saved or sent.
         */
        post: operations["preview_message"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/node-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Node Types
         * @description Lists every type of node, on one page, with its ports and the JSON Schema of its fields.
         */
        get: operations["list_node_types"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Notifications
         * @description Lists those to the caller, their role or their groups, newest first. An administrator sees all, unless `mine`.
         *
         *     `tasks=false` leaves out those that announce a task.
         */
        get: operations["list_notifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark All Notifications Read */
        post: operations["mark_all_notifications_read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/notifications/{id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark Notification Read
         * @description Marks a notification as read, for the calling user alone.
         */
        post: operations["mark_notification_read"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Choose Password
         * @description Uses the token of an invitation or a reset, `/password#TOKEN`, and signs its user in.
         */
        post: operations["choose_password"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/phone-checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check Phone
         * @description Reads a phone as one of the project's country, or says why no message could reach it. It changes nothing.
         */
        post: operations["check_phone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Project */
        get: operations["get_project"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Project */
        patch: operations["change_project"];
        trace?: never;
    };
    "/v1/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Restore
         * @description Tells whether outside actions are held because a backup was restored.
         */
        get: operations["get_restore"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/restore/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Held Actions
         * @description Lists the actions that are held, oldest first.
         */
        get: operations["list_held_actions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/restore/counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count Held Actions
         * @description Counts the actions that are held, by workflow and node.
         */
        get: operations["count_held_actions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/restore/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Release Held Actions
         * @description Ends the hold. What may already have gone is sent or skipped, and the rest is sent.
         *
         *     While a worker is still finding what is overdue, the call waits for it, for up to 30 seconds.
         */
        post: operations["release_held_actions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Runs
         * @description Lists runs, newest first.
         */
        get: operations["list_runs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs-over-time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count Runs Over Time
         * @description Counts runs by their present status, and by the hour or day of their trigger in the project's zone.
         */
        get: operations["count_runs_over_time"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel Runs
         * @description Cancels every unfinished run that matches.
         */
        post: operations["cancel_runs"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/end-wait": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End Waits
         * @description Ends the present waits of every run that matches, and none that those runs go on to.
         *
         *     A repeat with the same `Idempotency-Key` would end those next waits, so it answers 409.
         */
        post: operations["end_waits"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resolve Steps
         * @description Resolves the uncertain steps of every run that matches.
         */
        post: operations["resolve_steps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retry Runs
         * @description Retries every failed or suspended run that matches, and says which ones were left out.
         */
        post: operations["retry_runs"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Run */
        get: operations["get_run"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel Run */
        post: operations["cancel_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss Run
         * @description Takes a run off the list of those that need attention, until something else goes wrong in it.
         */
        post: operations["dismiss_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/document": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Run Document
         * @description Returns the workflow as it was when the run was triggered.
         */
        get: operations["get_run_document"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/nodes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Outline Run
         * @description Returns one entry for each node that has a step, in the order in which they began.
         */
        get: operations["outline_run"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/nodes/{node}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Node Steps */
        get: operations["list_node_steps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retry Run
         * @description Runs a failed run's unhandled failed steps again, and what they blocked, or has a suspended run go on.
         *
         *     It is a 409 if `reentry` keeps the run out or it cannot move. If an exit event came meanwhile, `leftOut` says so.
         */
        post: operations["retry_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Steps
         * @description Lists a run's steps, in the order in which they began.
         */
        get: operations["list_steps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/steps/{stepId}/end-wait": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End Wait
         * @description Makes a step due now: a delay goes on, and a wait for an event or a person times out.
         */
        post: operations["end_wait"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/runs/{id}/steps/{stepId}/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resolve Step
         * @description Says whether an uncertain step was done, or is to be sent again.
         */
        post: operations["resolve_step"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedules/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Schedule
         * @description Says in words, and in instants, when some rules would fire.
         */
        post: operations["preview_schedule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/segments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Segments */
        get: operations["list_segments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/segments/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Count Unsaved Segment
         * @description Counts the members that a definition would match now. Nothing is saved.
         */
        post: operations["count_unsaved_segment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/segments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Segment */
        get: operations["get_segment"];
        /** Save Segment */
        put: operations["save_segment"];
        post?: never;
        /**
         * Delete Segment
         * @description Deletes a segment, unless it is in use. Runs keep the members that they have found.
         */
        delete: operations["delete_segment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/segments/{id}/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count Segment */
        get: operations["count_segment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/segments/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Segment Members */
        get: operations["list_segment_members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Sending
         * @description Tells whether all of the project's sending is paused.
         */
        get: operations["get_sending"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sending/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause Sending
         * @description Holds every message and other outside action of the project, but for mail to staff.
         */
        post: operations["pause_sending"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sending/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume Sending
         * @description Lets what was held leave in order. A workflow that was paused by itself stays paused.
         */
        post: operations["resume_sending"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Session
         * @description Tells who is calling.
         */
        get: operations["get_session"];
        put?: never;
        /**
         * Log In
         * @description Signs a user in. If the password opens several projects the reply is 409, with one in each of its `details`.
         */
        post: operations["log_in"];
        /** Log Out */
        delete: operations["log_out"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change Own Password
         * @description Ends all the user's sessions, and starts a new one.
         */
        post: operations["change_own_password"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Own User */
        patch: operations["change_own_user"];
        trace?: never;
    };
    "/v1/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set Up
         * @description Uses the token of the link `/setup#TOKEN` to create the administrator, and signs them in.
         */
        post: operations["set_up"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shapes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Shapes
         * @description Lists the values that a node's templates can read, each with its shape and examples. Nothing is changed.
         */
        post: operations["get_shapes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sheet-names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Sheet Names
         * @description Asks Google for a spreadsheet's tabs, and for the headers of one of them. Nothing is changed.
         */
        post: operations["get_sheet_names"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Enter By Link
         * @description Signs in with the link that `compasso demo` prints. Used again, it opens the app and signs nobody in.
         */
        get: operations["enter_by_link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish Sign In
         * @description Exchanges the provider's code for tokens, which are stored for the connection that the `state` belongs to.
         */
        post: operations["finish_sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/simulations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Simulate Workflow
         * @description Plays a scenario on the real engine with a clock of its own. Nothing is sent, and nothing real changes.
         */
        post: operations["simulate_workflow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Tasks
         * @description Lists tasks, newest first. `mine` keeps those assigned to the caller, their role or their groups.
         *
         *     Reception sees no others.
         */
        get: operations["list_tasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Task */
        get: operations["get_task"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks/{id}/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Complete Task
         * @description Answers a task. The caller is an assignee, whatever their role, or an administrator acting for one.
         *
         *     A wrong answer leaves it open, and is explained in `locale`: by default the user's language.
         */
        post: operations["complete_task"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Templates
         * @description Lists all the gallery's templates on one page, by default in the project's language.
         */
        get: operations["list_templates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/templates/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Template */
        get: operations["get_template"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/templates/{id}/install": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Install Template
         * @description Saves a template as a new workflow, with its segments and subflows.
         *
         *     Its schedules start paused, and it replaces nothing.
         */
        post: operations["install_template"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Timeline
         * @description Lists a subject's events, runs, messages and starts that did not happen, newest first.
         */
        get: operations["list_timeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Tools
         * @description Lists the tools that chatbots can call.
         *
         *     With `format=functions` each is `{"type": "function", "function": TOOL}`, as chat models take them.
         */
        get: operations["list_tools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Tool */
        get: operations["get_tool"];
        /** Save Tool */
        put: operations["save_tool"];
        post?: never;
        /** Delete Tool */
        delete: operations["delete_tool"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tools/{name}/calls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call Tool
         * @description Starts a run for each trigger of the tool. Those of sync workflows have ended.
         */
        post: operations["call_tool"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/topics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Topics */
        get: operations["list_topics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/topics/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Topic */
        get: operations["get_topic"];
        /** Save Topic */
        put: operations["save_topic"];
        post?: never;
        /**
         * Delete Topic
         * @description Deletes a topic, unless it is in use. Those who left it have still left it if it is made again.
         */
        delete: operations["delete_topic"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unconverted-values": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Unconverted Values
         * @description Lists the first 1,000 values that members held before their field's type was declared, and that do not fit it.
         */
        get: operations["list_unconverted_values"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unsubscribe/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Offer To Unsubscribe
         * @description Shows the buttons to unsubscribe. It changes nothing, since mail scanners open every link.
         */
        get: operations["offer_to_unsubscribe"];
        put?: never;
        /**
         * Unsubscribe
         * @description Takes the page's buttons, and the one click of RFC 8058.
         *
         *     The address leaves the mail's topic. It leaves all e-mail if the mail had none, or if the body is
         *     `List-Unsubscribe=All`.
         */
        post: operations["unsubscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Users */
        get: operations["list_users"];
        put?: never;
        /**
         * Create User
         * @description Adds a user, who gets tasks and notifications at once, and can sign in after using a password link.
         */
        post: operations["create_user"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get User
         * @description Returns a user. An e-mail may stand for the id.
         */
        get: operations["get_user"];
        put?: never;
        post?: never;
        /**
         * Remove User
         * @description Removes a user, ends their sessions and revokes their keys. The last administrator cannot be removed.
         *
         *     Their open tasks go to the administrators. Keys that they made for others stay, and name them in `madeBy`.
         */
        delete: operations["remove_user"];
        options?: never;
        head?: never;
        /**
         * Change User
         * @description Changes a user. Their tasks and conversations follow a new e-mail. The last administrator cannot be demoted.
         */
        patch: operations["change_user"];
        trace?: never;
    };
    "/v1/users/{id}/password-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create Password Link
         * @description Makes an invitation or a reset to pass on to the user. It works once, and replaces any earlier one.
         */
        post: operations["create_password_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check Webhook
         * @description Answers a provider's check of the URL, with its `hub.challenge` or `challenge` if it has one. No run starts.
         */
        get: operations["check_webhook"];
        put?: never;
        /**
         * Call Webhook
         * @description Stores the call and answers with its run; null if it was filtered out. A sync workflow may set its own reply.
         *
         *     A repeated delivery gives the first run, or `{id, deleted: true}` if its history is gone.
         */
        post: operations["call_webhook"];
        delete?: never;
        options?: never;
        /**
         * Probe Webhook
         * @description Answers a provider that only checks that the URL exists.
         */
        head: operations["probe_webhook"];
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{token}/{path}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check Webhook At Path
         * @description Answers a check from a provider that adds to the webhook's URL. No run starts.
         */
        get: operations["check_webhook_at_path"];
        put?: never;
        /**
         * Call Webhook At Path
         * @description Takes a call from a provider that adds to the webhook's URL. What it adds is `trigger.path`.
         */
        post: operations["call_webhook_at_path"];
        delete?: never;
        options?: never;
        /**
         * Probe Webhook At Path
         * @description Answers a provider that adds to the webhook's URL, and only checks that it exists.
         */
        head: operations["probe_webhook_at_path"];
        patch?: never;
        trace?: never;
    };
    "/v1/workflow-triggers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Triggers
         * @description Lists the triggers of every workflow.
         */
        get: operations["list_triggers"];
        put?: never;
        /**
         * Create Trigger
         * @description Creates a trigger, which starts active, belongs to no node and survives saves.
         */
        post: operations["create_trigger"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflow-triggers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete Trigger
         * @description Deletes a trigger. A node gets a new one when the workflow is next saved.
         */
        delete: operations["delete_trigger"];
        options?: never;
        head?: never;
        /**
         * Change Trigger
         * @description Changes a trigger. For that of a node, the change lasts until the workflow is next saved.
         */
        patch: operations["change_trigger"];
        trace?: never;
    };
    "/v1/workflow-triggers/{id}/press": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Press Trigger
         * @description Presses a manual trigger's button, which runs its branch. A sync workflow answers 200, with the run ended.
         */
        post: operations["press_trigger"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflow-triggers/{id}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rotate Trigger
         * @description Gives a webhook or a form a new URL. The old one stops working at once.
         */
        post: operations["rotate_trigger"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Workflows */
        get: operations["list_workflows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check Workflow
         * @description Checks a document as a save would, and saves nothing.
         */
        post: operations["check_workflow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Workflow
         * @description Saves a document under its own id, with its schedules paused.
         */
        post: operations["import_workflow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Workflow */
        get: operations["get_workflow"];
        /**
         * Save Workflow
         * @description Saves a workflow, as a new version if its document has changed. Runs keep the version they started with.
         */
        put: operations["save_workflow"];
        post?: never;
        /**
         * Delete Workflow
         * @description Deletes a workflow with its versions and history, unless it has unfinished runs or is in use.
         */
        delete: operations["delete_workflow"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/behind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count Runs Behind
         * @description Counts the unfinished runs that are on an earlier version than the latest.
         */
        get: operations["count_runs_behind"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Explain Subject
         * @description Explains where a subject is and what they wait for, or why they never entered or got no message.
         */
        get: operations["explain_subject"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/migrate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Migrate Runs
         * @description Moves the workflow's unfinished runs to its latest version, and says which ones stay on theirs, and why.
         */
        post: operations["migrate_runs"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/node-counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count Runs By Node
         * @description Counts runs at each node, over the latest 10,000 of any version, or as many of them as have 100,000 steps.
         */
        get: operations["count_runs_by_node"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/opening": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Opening
         * @description Writes the start of a scenario from a workflow's samples, and makes up what they lack. Nothing is changed.
         */
        post: operations["get_opening"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause Workflow
         * @description Has the workflow's runs stand still. Nothing of it leaves, and those who arrive wait their turn.
         */
        post: operations["pause_workflow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay Workflow
         * @description Plays the real past through the current version and through a draft, and says who would have fared otherwise.
         *
         *     Nothing is sent. With `Accept: application/x-ndjson` the reply is lines of `{"progress": 0 to 1}`, and then the
         *     usual one, or an error.
         */
        post: operations["replay_workflow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Workflow Report
         * @description Counts the runs that entered and that reached the goal, with their steps and messages, and compares arms.
         */
        get: operations["get_workflow_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/report/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Workflow Report
         * @description Exports the report as CSV.
         */
        get: operations["export_workflow_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume Workflow
         * @description Has a paused workflow's runs go on in order. A message that is more than an hour late waits for daytime.
         */
        post: operations["resume_workflow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start Run
         * @description Runs the whole workflow, or the branch of `from`. A sync workflow answers 200, with its run ended.
         */
        post: operations["start_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/samples/{node}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save Sample
         * @description Keeps a sample of what a node gives, without its headers and credentials.
         */
        put: operations["save_sample"];
        post?: never;
        /** Delete Sample */
        delete: operations["delete_sample"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/samples/{node}/listen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Listen For Sample
         * @description Has a webhook that is off take its next call, within ten minutes, as its sample.
         */
        post: operations["listen_for_sample"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/samples/{node}/try": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try Http Step
         * @description Really sends an HTTP step's request, filled in with examples, and keeps the reply as its sample.
         */
        post: operations["try_http_step"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/skips": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Skips
         * @description Lists the starts that did not happen, newest first.
         */
        get: operations["list_skips"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/triggers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Workflow Triggers
         * @description Lists a workflow's triggers. Viewers are not shown secret URLs.
         */
        get: operations["list_workflow_triggers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Versions
         * @description Lists a workflow's versions, newest first.
         */
        get: operations["list_versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/workflows/{id}/versions/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Version */
        get: operations["get_version"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/workflow.schema.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Workflow Schema
         * @description Returns the JSON Schema of a workflow's document, for editors.
         */
        get: operations["get_workflow_schema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Accepted */
        Accepted: {
            id: string;
            runs: components["schemas"]["RunView"][];
        };
        /** Answer */
        Answer: {
            assignee: string;
            at: string;
            by: string;
            comment: string | null;
            decision: ("approve" | "reject") | null;
            onBehalf: boolean;
            values: JsonObject | null;
        };
        /** AppCall */
        AppCall: {
            /** @description Only the app's own inputs. */
            input?: JsonObject;
        };
        /** AppCheck */
        AppCheck: {
            warnings: components["schemas"]["Problem"][];
        };
        /** AppView */
        AppView: {
            /** @enum {unknown} */
            access: "public" | "users";
            description: string | null;
            inputs: components["schemas"]["FormFieldView"][];
            publishedAt: string;
            rateLimit: string;
            slug: string;
            title: string;
            url: string;
            version: number;
            /** @default null */
            warnings?: components["schemas"]["Problem"][] | null;
            workflowId: string;
        };
        /** AppliedDefinition */
        AppliedDefinition: {
            differences: components["schemas"]["DifferenceView"][];
            id: string;
            /** @enum {unknown} */
            kind: "collection" | "segment" | "template" | "tool" | "topic" | "workflow";
            /** @enum {unknown} */
            status: "changed" | "created" | "unchanged";
            workflow: components["schemas"]["WorkflowView"] | null;
        };
        /** ArmFigures */
        ArmFigures: {
            arm: string;
            difference: components["schemas"]["Estimate"] | null;
            entered: number;
            measured: number;
            open: number;
            rate: components["schemas"]["Estimate"] | null;
            reached: number;
            weight: number;
        };
        /** Arrival */
        Arrival: {
            candidates: components["schemas"]["Attendee"][];
            created: boolean;
            member: components["schemas"]["Attendee"] | null;
        };
        /** Attendance */
        Attendance: {
            /** Format: date */
            day: string;
            /** @description What people came to, such as `Sunday service`. Case and accents make no difference. */
            event: string;
            memberId: string | number;
            /** @default true */
            present?: boolean;
        };
        /** AttendanceError */
        AttendanceError: {
            message: string;
            row: number;
        };
        /** AttendanceReport */
        AttendanceReport: {
            dryRun: boolean;
            /** @default [] */
            errors: components["schemas"]["AttendanceError"][];
            /** @default 0 */
            failed: number;
            /** @default 0 */
            marked: number;
            /** @default 0 */
            unchanged: number;
        };
        /** AttendedEvent */
        AttendedEvent: {
            event: string;
            lastDay: string;
        };
        /**
         * Attendee
         * @description An attendee is as much of a member as it takes to tell them from a namesake at the door.
         */
        Attendee: {
            hint: string | null;
            id: string;
            name: string;
        };
        /**
         * AuditDetails
         * @description An entry has those of these that bear on its action.
         */
        AuditDetails: {
            all?: boolean;
            changed?: number;
            created?: number;
            email?: string;
            fields?: string[];
            isActive?: boolean;
            name?: string;
            node?: string;
            outcome?: string;
            /** @enum {unknown} */
            role?: "admin" | "editor" | "reception" | "viewer";
            status?: components["schemas"]["RunStatus"];
            stepId?: string;
            type?: string;
            updated?: number;
            userId?: string;
            version?: number;
            workflowId?: string;
        };
        /** AuditEntry */
        AuditEntry: {
            action: string;
            actor: string;
            at: string;
            details: components["schemas"]["AuditDetails"];
            id: string;
            target: string | null;
        };
        /** BegunSignIn */
        BegunSignIn: {
            url: string;
        };
        /** BroadcastSummary */
        BroadcastSummary: {
            at: string;
            id: string;
            name: string;
            segment: Json;
            /** @enum {unknown} */
            status: "done" | "paused" | "scheduled" | "sending" | "stopped";
        };
        /** BroadcastTest */
        BroadcastTest: {
            /** @description The member whose fields fill the message in. */
            member: string | number;
            message: JsonObject;
            /** @description An address to send it to, in place of the member's. */
            to?: (string | number) | null;
        };
        /** BroadcastView */
        BroadcastView: {
            at: string;
            counts: {
                [key: string]: number;
            };
            id: string;
            message: JsonObject;
            name: string;
            reasons: components["schemas"]["ReasonCount"][];
            segment: Json;
            /** @enum {unknown} */
            status: "done" | "paused" | "scheduled" | "sending" | "stopped";
            total: number;
            workflowId: string;
        };
        /** Bucket */
        Bucket: {
            at: string;
            runs: {
                [key: string]: number;
            };
        };
        /**
         * Button
         * @description What one of a template's buttons leaves open.
         */
        Button: {
            /** @description Its place among all the template's buttons, from 0. By default, its place in this list. */
            index?: number | null;
            /**
             * @default url
             * @enum {string}
             */
            type?: "url" | "copy_code";
            /** @description The end of its address, or the code that it copies. */
            value: string;
        };
        /** ButtonView */
        ButtonView: {
            index: number;
            /** @enum {unknown} */
            type: "copy_code" | "url";
            value: string;
        };
        /** CallbackCue */
        CallbackCue: {
            body?: Json;
            /** @description The indexes of the pass, for a node in a loop. */
            loop?: number[];
            node: string;
            /** @description Whose run it is for, if there are several. */
            subject?: (string | number) | null;
        };
        /** Called */
        Called: {
            runs: components["schemas"]["RunView"][];
        };
        /**
         * CannedReply
         * @description One of: `output`; `fails`, with `message`; or, for an HTTP request, `status`, `headers` and `body`.
         */
        CannedReply: {
            body?: Json;
            fails?: ("unavailable" | "outage" | "refused" | "broken" | "uncertain" | "skipped") | null;
            headers?: {
                [key: string]: string | number;
            };
            /** @default the scenario says so */
            message?: string;
            output?: Json;
            /** @default 200 */
            status?: number;
        };
        /** Census */
        Census: {
            count: number;
            sample: components["schemas"]["Member"][];
        };
        /** ChangeCount */
        ChangeCount: {
            count: number;
            /** @enum {unknown} */
            effect: "action" | "entry" | "failure" | "message";
            /** @enum {unknown} */
            kind: "added" | "altered" | "moved" | "removed";
            node: string | null;
            workflowId: string;
        };
        /** ChangedProject */
        ChangedProject: {
            closedDays: string[];
            color: string | null;
            country: string;
            countryFollowsLocale: boolean;
            /** @enum {unknown} */
            dateOrder: "day/month/year" | "month/day/year" | "year/month/day";
            fieldLabels: {
                [key: string]: string;
            };
            fieldTypes: {
                [key: string]: "boolean" | "date" | "file" | "number" | "text";
            };
            id: string;
            keepEventsFor: string;
            keepMessagesFor: string;
            /** @enum {unknown} */
            locale: "en" | "pt-BR";
            logo: components["schemas"]["File"] | null;
            name: string;
            notifyThrough: string | null;
            state: string | null;
            timezone: string;
            unconverted: components["schemas"]["UnconvertedValue"][];
        };
        /** Checked */
        Checked: {
            covers: {
                [key: string]: string[];
            };
            warnings: components["schemas"]["Problem"][];
        };
        /** CheckedPhone */
        CheckedPhone: {
            phone: string;
        };
        /** Choice */
        Choice: {
            /** @description Runs whose actions get the other outcome, together with the runs above and below them. */
            exceptRuns?: (string | number)[];
            /**
             * @description What becomes of the actions that are in doubt. The others are sent.
             * @enum {string}
             */
            outcome: "send" | "skip";
        };
        /** ChoiceView */
        ChoiceView: {
            id: string;
            label: string;
        };
        /** ClockView */
        ClockView: {
            /** @default null */
            heldUntil: string | null;
            isTest: boolean;
            now: string;
            /** @default null */
            systemTime: string | null;
        };
        /** ClosingCue */
        ClosingCue: {
            by?: string | number;
            /** @description Whose conversation it is, if several are open. */
            subject?: (string | number) | null;
        };
        /** Collection */
        Collection: {
            description?: string | null;
            fields: components["schemas"]["CollectionField"][];
            id?: string | null;
            /** @description The field of type `member` that says whose a record is. That member is the subject of its events. */
            memberField?: (string | number) | null;
            name?: string | null;
        };
        /** CollectionField */
        CollectionField: {
            /** @description The collection that a `link` points into. */
            collection?: string | null;
            /** @description What the app calls it. A spreadsheet's column may have this header too. */
            label?: string | null;
            name: string | number;
            /** @description What the app calls each of those. A spreadsheet's cell may have the label too. */
            optionLabels?: {
                [key: string]: string;
            } | null;
            /** @description The values of a `choice`. */
            options?: (string | number)[] | null;
            /** @description The name that it had. Stored values move to the new one. */
            renamedFrom?: (string | number) | null;
            /** @default false */
            required?: boolean;
            /** @enum {string} */
            type: "text" | "number" | "money" | "date" | "datetime" | "boolean" | "choice" | "member" | "link" | "file";
        };
        /**
         * CollectionRecord
         * @description A record has an id, and the fields of its collection that are not empty.
         */
        CollectionRecord: {
            id: string;
        };
        /**
         * CollectionView
         * @description A collection is shown as it was written.
         */
        CollectionView: components["schemas"]["Collection"] & {
            id: string;
        };
        /** ColumnView */
        ColumnView: {
            also: string | null;
            dateOrder: ("day/month/year" | "month/day/year" | "year/month/day") | null;
            field: string | null;
            header: string;
            keptAsText: number;
            needsDateOrder: boolean;
            type: string;
        };
        /** Completion */
        Completion: {
            /** @description Whom an administrator is acting for. */
            assignee?: (string | number) | null;
            comment?: string | null;
            /** @description For an approval. */
            decision?: ("approve" | "reject") | null;
            /** @description For a manual task: the answers, by field. */
            values?: JsonObject | null;
        };
        /** Concern */
        Concern: {
            run: components["schemas"]["RunView"];
            step: components["schemas"]["Culprit"] | null;
        };
        /**
         * ConnectionType
         * @description A type of connection. Each text is given by language.
         */
        ConnectionType: {
            captions: {
                [key: string]: components["schemas"]["SettingCaption"];
            };
            label: {
                [key: string]: string;
            };
            redirectUri: string | null;
            schema: Schema;
            secretFields: string[];
            summary: {
                [key: string]: string;
            };
            testable: boolean;
            type: string;
            uses: string[];
            webhookHelp: {
                [key: string]: string;
            } | null;
        };
        /**
         * ConnectionView
         * @description A connection has these fields, and the settings of its type. Its secrets are masked.
         */
        ConnectionView: {
            /** @constant */
            default?: true;
            name: string;
            /** @description It is there while the connection is held, and its messages wait. */
            outage?: {
                /** @enum {unknown} */
                fault: "unreachable" | "disconnected" | "login" | "quota" | "slow_down";
                message: string;
                nextTryAt: string;
                since: string;
            };
            type: string;
            webhookUrl?: string;
        } & JsonObject;
        /** ConsentChangeView */
        ConsentChangeView: {
            at: string;
            by: string | null;
            changed: boolean;
            /** @enum {unknown} */
            channel: "email" | "sms" | "telegram" | "whatsapp";
            /** @enum {unknown} */
            consent: "opted_in" | "opted_out";
            heardAt: string;
            /** @enum {unknown} */
            how: "edit" | "import" | "link" | "provider" | "reply" | "workflow";
            id: string;
            topic: string | null;
        };
        /** ConsentRequest */
        ConsentRequest: {
            /** @enum {string} */
            channel: "email" | "whatsapp" | "sms" | "telegram";
            /** @enum {string} */
            consent: "opted_out" | "opted_in";
            /** @description The member's id. */
            subject: string | number;
            /** @description A topic's id, or `*` for all but essential topics. By default, all messages. */
            topic?: string | null;
            /** @description The version that the caller read. An opt-out that was heard since is not lifted. */
            version?: string | null;
        };
        /** ConsentView */
        ConsentView: {
            optOuts: components["schemas"]["OptOutView"][];
            version: string;
        };
        /** ConversationChanges */
        ConversationChanges: {
            /** @description A user's e-mail, a role or a group. Null takes it from whoever had it. */
            assignee?: (string | number) | null;
            /** @description The conversation's `version` as it was seen. Closing is refused if a message or a hand-over has come since. */
            seen?: string | null;
            status?: ("open" | "closed") | null;
            /** @description Which of the members who share the address it is about. */
            subject?: (string | number) | null;
        };
        /** ConversationDetails */
        ConversationDetails: {
            address: string | null;
            assignee: string | null;
            changedAt: string;
            /** @enum {unknown} */
            channel: "email" | "sms" | "telegram" | "whatsapp";
            connection: string;
            excerpt: string | null;
            id: string;
            name: string | null;
            optedOut: boolean;
            people: components["schemas"]["Pickable"][];
            staff: components["schemas"]["Pickable"][];
            /** @enum {unknown} */
            status: "closed" | "open";
            subject: string | null;
            taken: boolean;
            version: string;
            waitingSince: string | null;
            window: components["schemas"]["Window"] | null;
        };
        /** ConversationView */
        ConversationView: {
            address: string | null;
            assignee: string | null;
            changedAt: string;
            /** @enum {unknown} */
            channel: "email" | "sms" | "telegram" | "whatsapp";
            connection: string;
            excerpt: string | null;
            id: string;
            name: string | null;
            /** @enum {unknown} */
            status: "closed" | "open";
            subject: string | null;
            taken: boolean;
            version: string;
            waitingSince: string | null;
        };
        /** CountryState */
        CountryState: {
            code: string;
        };
        /** Counts */
        Counts: {
            changed: number;
            matched: number;
        };
        /**
         * CronRule
         * @description A cron expression.
         */
        CronRule: {
            /** @description Minute, hour, day, month and weekday. All five must match: day and weekday together. */
            cron?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "cron";
        };
        /**
         * Cue
         * @description One thing that happens. Each kind takes what its call in the API takes.
         */
        Cue: {
            /** @description An event that a `before_trigger` may veto. */
            action?: components["schemas"]["NewEvent"] | null;
            answer?: components["schemas"]["TaskAnswer"] | null;
            /**
             * @description A duration from the start, or a date and time.
             * @example 3d
             * @example 2027-03-07 09:00
             */
            at?: string | number;
            callback?: components["schemas"]["CallbackCue"] | null;
            /** @description Staff close a conversation in the shared inbox. */
            closeConversation?: components["schemas"]["ClosingCue"] | null;
            createMember?: JsonObject | null;
            createRecord?: components["schemas"]["NewRecordCue"] | null;
            deleteMember?: (string | number) | null;
            deleteRecord?: components["schemas"]["RecordCue"] | null;
            event?: components["schemas"]["NewEvent"] | null;
            form?: components["schemas"]["FormCue"] | null;
            /** @description A message from a person. */
            message?: components["schemas"]["MessageCue"] | null;
            /** @description No message goes by that channel for so long. */
            outage?: components["schemas"]["OutageCue"] | null;
            run?: components["schemas"]["NewRun"] | null;
            tool?: components["schemas"]["ToolCue"] | null;
            /** @description A provider reports that the last message which it accepted was not delivered. */
            undelivered?: components["schemas"]["UndeliveredCue"] | null;
            /** @description The member's `id`, and the fields that change. */
            updateMember?: JsonObject | null;
            updateRecord?: components["schemas"]["RecordChangeCue"] | null;
            webhook?: components["schemas"]["WebhookCue"] | null;
        };
        /** Culprit */
        Culprit: {
            error: components["schemas"]["Failure"] | null;
            id: string;
            node: string;
            status: components["schemas"]["StepStatus"];
            subject: string | null;
        };
        /**
         * DaysRule
         * @description Every so many days, at one time.
         */
        DaysRule: {
            /** @description A date whose day, week or month is one of those that fire. It sets the phase, and is not a start date. */
            anchor?: string | null;
            /**
             * @description Fires when the days since the anchor, or else since 1970-01-01, divide by this.
             * @default 1
             */
            every?: number;
            /** @description The hour of the day, in the schedule's zone. */
            hour?: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "days";
            /** @description The minute of the hour. */
            minute?: number;
        };
        /** Definition */
        Definition: {
            /** @description As its own `PUT` takes it, with its `id`, or for a tool its `name`. */
            document: JsonObject;
            /** @enum {string} */
            kind: "collection" | "topic" | "template" | "segment" | "tool" | "workflow";
        };
        /** DefinitionView */
        DefinitionView: {
            document: JsonObject;
            id: string;
            /** @enum {unknown} */
            kind: "collection" | "segment" | "template" | "tool" | "topic" | "workflow";
        };
        /** Definitions */
        Definitions: {
            definitions: components["schemas"]["Definition"][];
            /**
             * @description Says what would change, and changes nothing.
             * @default false
             */
            dryRun?: boolean;
            /**
             * @description Goes ahead though something that is in use would be spoilt.
             * @default false
             */
            force?: boolean;
            /**
             * @description Leaves the workflows' schedules paused.
             * @default false
             */
            import?: boolean;
        };
        /**
         * DeletedRun
         * @description Only the id is known of a run whose history has been deleted.
         */
        DeletedRun: {
            /** @default true */
            deleted: boolean;
            id: string;
        };
        /** Difference */
        Difference: {
            changes: components["schemas"]["EffectChange"][];
            key: string | null;
            name: string | null;
            subject: string | null;
        };
        /** DifferenceView */
        DifferenceView: {
            after: Json;
            before: Json;
            path: string;
        };
        /** Draft */
        Draft: {
            /** @description For e-mail: a file, or a list of them. */
            attachments?: (Json[] | string | JsonObject) | null;
            /** @description Headings, paragraphs, lists, pictures and buttons in plain HTML, from which both parts of an e-mail are made. */
            design?: (string | number) | null;
            html?: (string | number) | null;
            /** @description Not for e-mail. With `whatsappTemplate`, its header. */
            media?: components["schemas"]["Media"] | null;
            /** @description The id of the member that it is written to. */
            member?: (string | number) | null;
            /** @description The address that answers to an e-mail go to. By default the connection's. */
            replyTo?: (string | number) | null;
            subject?: (string | number) | null;
            /** @description With `media`, its caption. */
            text?: (string | number) | null;
            /**
             * @description Whether a design ends with the link to unsubscribe.
             * @default true
             */
            unsubscribe?: boolean;
            /** @description Meta's Cloud API sends this in place of `text` to someone who has not written in the last 24 hours. */
            whatsappTemplate?: components["schemas"]["WhatsappTemplate"] | null;
        };
        /** Drawing */
        Drawing: {
            /** @description The workflow's nodes as they stand in the builder, finished or not. */
            nodes?: JsonObject;
        };
        /** Duplicates */
        Duplicates: {
            member: components["schemas"]["Member"];
            others: components["schemas"]["Member"][];
        };
        /**
         * Effect
         * @description Something that a workflow does to someone: it lets them in, writes to them, takes another action, or fails.
         */
        Effect: {
            at: string;
            details: Json;
            /** @enum {unknown} */
            kind: "action" | "entry" | "failure" | "message";
            node: string | null;
            text: string | null;
            workflowId: string;
        };
        /** EffectChange */
        EffectChange: {
            after: components["schemas"]["Effect"] | null;
            before: components["schemas"]["Effect"] | null;
            /** @enum {unknown} */
            kind: "added" | "altered" | "moved" | "removed";
        };
        /**
         * Empty
         * @description The call succeeded, and there is nothing more to tell.
         */
        Empty: Record<string, never>;
        /** EnrolmentView */
        EnrolmentView: {
            at: string;
            endedAt: string | null;
            id: string;
            segment: Json;
            skipped: number;
            started: number;
            /** @enum {unknown} */
            status: "done" | "running" | "scheduled" | "stopped";
            workflowId: string;
        };
        /** Error */
        Error: {
            code: string;
            details: components["schemas"]["Problem"][];
            message: string;
        };
        /** ErrorReply */
        ErrorReply: {
            error: components["schemas"]["Error"];
        };
        /**
         * Estimate
         * @description Holds a share with its 95% interval.
         */
        Estimate: {
            high: number;
            low: number;
            value: number;
        };
        /** EventEntry */
        EventEntry: {
            at: string;
            data: Json;
            id: string;
            /** @enum {unknown} */
            kind: "event";
            name: string;
        };
        /** EventView */
        EventView: {
            at: string;
            data: Json;
            id: string;
            key: string | null;
            name: string;
            subject: string | null;
        };
        /**
         * Evolution
         * @description WhatsApp through your own server of Evolution API, version 2.
         */
        Evolution: {
            apiKey: string;
            baseUrl: string;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            instance: string;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @constant */
            type: "evolution";
            /** @description 16 or more letters and digits. Have Evolution call the webhook's URL with `?secret=` and this. */
            webhookSecret?: string | null;
        };
        /** ExcludedMember */
        ExcludedMember: {
            detail: string;
            id: string;
            name: Json;
        };
        /** Exclusion */
        Exclusion: {
            count: number;
            members: components["schemas"]["ExcludedMember"][];
            reason: string;
        };
        /**
         * ExperimentFigures
         * @description Compares the people who were divided under the same weights.
         */
        ExperimentFigures: {
            arms: components["schemas"]["ArmFigures"][];
            /** @enum {unknown} */
            conclusion: "alike" | "different" | "no_goal" | "too_few";
            isCurrent: boolean;
            name: string | null;
            node: string;
            summary: string;
        };
        /** Explanation */
        Explanation: {
            findings: components["schemas"]["Finding"][];
            /** @enum {unknown} */
            state: "inside" | "left" | "outside";
            subject: string;
            text: string;
            workflowId: string;
        };
        /** Failure */
        Failure: {
            code: string;
            message: string;
            /** @default null */
            node?: string | null;
        };
        /** FieldChange */
        FieldChange: {
            after: Json;
            before: Json;
            field: string;
        };
        /** File */
        File: {
            id: string;
            name: string;
            size: number | null;
            type: string;
        };
        /** FileUsage */
        FileUsage: {
            fileLimit: number;
            projectLimit: number;
            size: number;
        };
        /** Finding */
        Finding: {
            at: string | null;
            cause: string | null;
            code: string;
            condition: string | null;
            error: components["schemas"]["Failure"] | null;
            event: string | null;
            node: string | null;
            runId: string | null;
            text: string;
            until: string | null;
        };
        /** Forecast */
        Forecast: {
            channels: {
                [key: string]: number;
            };
            exclusions: components["schemas"]["Exclusion"][];
            lastLeavesAt: string | null;
            members: number;
            recipients: number;
            warnings: components["schemas"]["Problem"][];
        };
        /** ForecastDay */
        ForecastDay: {
            count: number;
            date: string;
        };
        /** ForecastMessage */
        ForecastMessage: {
            address: string | null;
            at: string;
            channel: ("email" | "sms" | "telegram" | "whatsapp") | null;
            content: components["schemas"]["MessageParts"];
            isCertain: boolean;
            member: string | null;
            memberName: string | null;
            node: string | null;
            runId: string | null;
            subject: string | null;
            text: string | null;
            topic: string | null;
            workflowId: string | null;
        };
        /** FormCue */
        FormCue: {
            /** @description Needed only if the workflow has several forms. */
            node?: string | null;
            values: JsonObject;
        };
        /** FormField */
        FormField: {
            /** @description What the person reads. By default the name. */
            label?: string | null;
            /** @description The key of its answer. */
            name: string | number;
            /** @description What a `choice` offers, as it is written. */
            options?: (string | number)[] | null;
            /** @default false */
            required?: boolean;
            /**
             * @description `text`, `long_text`, `number`, `boolean`, `date`, `email`, `phone`, `choice` or `file`.
             * @example text
             * @example long_text
             * @example number
             * @example boolean
             * @example date
             * @example email
             * @example phone
             * @example choice
             * @example file
             */
            type?: string;
        };
        /** FormFieldView */
        FormFieldView: {
            label?: string;
            name: string;
            options?: (string | number)[];
            required: boolean;
            /** @enum {unknown} */
            type: "boolean" | "choice" | "date" | "email" | "file" | "long_text" | "number" | "phone" | "text";
        };
        /**
         * FunctionView
         * @description Shows a tool in the function-calling format.
         */
        FunctionView: {
            function: components["schemas"]["ToolView"];
            /** @enum {unknown} */
            type: "function";
        };
        /** GoalView */
        GoalView: {
            event: string;
            withinSeconds: number;
        };
        /**
         * GoogleSheets
         * @description A Google account's spreadsheets. It takes a `serviceAccountKey`, or else a `clientId` and a `clientSecret`.
         */
        GoogleSheets: {
            authUrl?: string;
            baseUrl?: string;
            clientId?: string | null;
            clientSecret?: string | null;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description By default `25/m`, which keeps within Google's quota. */
            rate?: string[] | string;
            refreshToken?: string | null;
            serviceAccountKey?: string | null;
            tokenUrl?: string;
            /** @constant */
            type: "google_sheets";
        };
        /** Health */
        Health: {
            /** @enum {unknown} */
            status: "ok" | "ready";
        };
        /** HeldAction */
        HeldAction: {
            id: string;
            inDoubt: boolean;
            node: string;
            runId: string;
            subject: string | null;
            text: string | null;
            to: string | null;
            workflowId: string;
        };
        /** HeldCount */
        HeldCount: {
            count: number;
            inDoubt: boolean;
            node: string;
            workflowId: string;
        };
        /** HoldView */
        HoldView: {
            backupAt: string | null;
            restoredAt: string | null;
            /** @enum {unknown} */
            status: "catching_up" | "held" | "none" | "skipping";
        };
        /** Holiday */
        Holiday: {
            date: string;
            name: string;
        };
        /**
         * HoursRule
         * @description Every so many hours.
         */
        HoursRule: {
            /**
             * @description Fires when the hour of the day divides by this.
             * @default 1
             */
            every?: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "hours";
            /** @description The minute of the hour. */
            minute?: number;
        };
        /**
         * Http
         * @description A web service, for `http_request` and `generate_text`. Its headers are secret, and go only to its `baseUrl`.
         */
        Http: {
            baseUrl: string;
            headers?: {
                [key: string]: string;
            };
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @constant */
            type: "http";
        };
        /** ImportReport */
        ImportReport: {
            /** @default [] */
            changes: components["schemas"]["RowChange"][];
            columns: components["schemas"]["ColumnView"][];
            /** @default 0 */
            created: number;
            /** @default 0 */
            doubtful: number;
            /** @default [] */
            doubts: components["schemas"]["RowDoubt"][];
            dryRun: boolean;
            /** @default [] */
            errors: components["schemas"]["RowError"][];
            /** @default 0 */
            failed: number;
            headerRow: number;
            /** @default null */
            id: string | null;
            /** @default [] */
            preview: components["schemas"]["RowView"][];
            sheet: string | null;
            sheets: string[];
            /** @default 0 */
            unchanged: number;
            /** @default 0 */
            updated: number;
        };
        /**
         * InboxCounts
         * @description Each count looks only at the latest 100.
         */
        InboxCounts: {
            attention: number;
            notifications: number;
            tasks: number;
        };
        /** Install */
        Install: {
            /** @description The id of the new workflow. By default the template's. */
            id?: string | null;
            /** @description By default the project's. */
            locale?: ("en" | "pt-BR") | null;
        };
        /** KeyView */
        KeyView: {
            createdAt: string;
            id: string;
            /** @default null */
            key?: string | null;
            /** @default null */
            madeBy?: string | null;
            name: string;
            /** @enum {unknown} */
            role: "admin" | "editor" | "reception" | "viewer";
            userId: string | null;
        };
        /** LeftGroup */
        LeftGroup: {
            message: string;
            node: string | null;
            /** @enum {unknown} */
            reason: "lacks_value" | "place_gone" | "suspended" | "sync" | "trigger_gone" | "under_way" | "wait_changed" | "would_repeat";
            runs: number;
        };
        /** LinkView */
        LinkView: {
            expiresAt: string;
            url: string;
        };
        /** LinkedFile */
        LinkedFile: {
            expiresAt: string;
            file: components["schemas"]["File"];
            url: string;
        };
        /** Listening */
        Listening: {
            until: string;
        };
        /**
         * LogEntry
         * @description An entry says how one attempt at a step ended.
         */
        LogEntry: {
            at: string;
            attempt: number;
            lines: string[];
            message: string;
            outcome: string;
        };
        /** Login */
        Login: {
            /** Format: email */
            email: string;
            /** Format: password */
            password: string;
            /** @description Needed only if this e-mail and password are good for several. */
            project?: (string | number) | null;
        };
        /** Lookalikes */
        Lookalikes: {
            members: components["schemas"]["Member"][];
        };
        /**
         * Media
         * @description A file, or a public URL from which the provider fetches one. A file alone stands for `{file: ...}`.
         */
        Media: {
            file?: (string | JsonObject) | null;
            /** @description What WhatsApp calls a document. */
            filename?: (string | number) | null;
            /** @description By default what suits the file, or `image` for a URL. */
            type?: ("image" | "video" | "audio" | "document") | null;
            url?: (string | number) | null;
        };
        /**
         * MediaView
         * @description It has either a `url` or a `file`.
         */
        MediaView: {
            file?: components["schemas"]["File"];
            filename?: string;
            /** @enum {unknown} */
            type?: "audio" | "document" | "image" | "video";
            url?: string;
        };
        /**
         * Member
         * @description A member has these fields, and any others that the project gives them.
         */
        Member: {
            email?: string;
            /** @description Mail to their address bounced for good, so none is sent until this is set to null. */
            emailBounce?: {
                at: string;
                reason: string;
            };
            id: string;
            name?: string;
            optedOut?: ("email" | "whatsapp" | "sms" | "telegram")[];
            phone?: string;
            telegram?: string;
            timezone?: string;
        } & JsonObject;
        /**
         * MercadoPago
         * @description Checks Mercado Pago's signature, which covers the id of what has changed and nothing else in the body.
         */
        MercadoPago: {
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @description The secret signature in the application's settings for webhooks. */
            secret: string;
            /** @constant */
            type: "mercado_pago";
        };
        /** Merge */
        Merge: {
            /** @description The id of the member who goes. */
            from: string | number;
        };
        /** MessageCue */
        MessageCue: {
            /** @description By default that of the last message to them. */
            channel?: ("email" | "whatsapp" | "sms" | "telegram") | null;
            /** @description The name of a made-up file that they send, such as `voice.ogg`, whose extension tells its kind. */
            file?: string | null;
            /** @description A member's id, or an address. By default whoever was last written to. */
            from?: (string | number) | null;
            /** @description The sender's name, as their provider shows it. */
            name?: string | null;
            /** @description The node whose last message to them it quotes, as a press of a button does. */
            quotes?: string | null;
            text?: string | number;
        };
        /**
         * MessageEntry
         * @description This entry is a message on record, whether or not it was sent.
         */
        MessageEntry: {
            at: string;
            channel: ("email" | "sms" | "telegram" | "whatsapp") | null;
            error: components["schemas"]["Failure"] | null;
            id: string;
            /** @enum {unknown} */
            kind: "message";
            message: components["schemas"]["SentMessage"] | null;
            record: components["schemas"]["MessageView"];
            runId: string | null;
            status: components["schemas"]["StepStatus"];
            workflowId: string | null;
        };
        /** MessageFigures */
        MessageFigures: {
            answered: number;
            delivered: number;
            failed: number;
            read: number;
            sent: number;
        };
        /** MessageForecast */
        MessageForecast: {
            days: components["schemas"]["ForecastDay"][];
            end: string;
            messages: components["schemas"]["ForecastMessage"][];
            start: string;
            total: number;
            unknown: components["schemas"]["Unknown"][];
        };
        /** MessageParts */
        MessageParts: {
            attachments?: components["schemas"]["File"][];
            choices?: components["schemas"]["ChoiceView"][];
            html?: string;
            media?: components["schemas"]["MediaView"];
            replyTo?: string;
            subject?: string;
            text?: string;
            whatsappTemplate?: components["schemas"]["WhatsappTemplateView"];
        };
        /** MessageTally */
        MessageTally: {
            count: number;
            reason: string | null;
            /** @enum {unknown} */
            status: "delivered" | "failed" | "held" | "read" | "sent" | "skipped";
        };
        /**
         * MessageTemplate
         * @description A message that workflows share. Each channel takes the parts that it carries.
         */
        MessageTemplate: {
            /** @description For e-mail: a file, or a list of them. */
            attachments?: (Json[] | string | JsonObject) | null;
            /** @description Headings, paragraphs, lists, pictures and buttons in plain HTML, from which both parts of an e-mail are made. */
            design?: (string | number) | null;
            html?: (string | number) | null;
            id: string;
            /** @description Not for e-mail. With `whatsappTemplate`, its header. */
            media?: components["schemas"]["Media"] | null;
            name?: string | null;
            /** @description The address that answers to an e-mail go to. By default the connection's. */
            replyTo?: (string | number) | null;
            subject?: (string | number) | null;
            /** @description With `media`, its caption. */
            text?: (string | number) | null;
            /** @description Meta's Cloud API sends this in place of `text` to someone who has not written in the last 24 hours. */
            whatsappTemplate?: components["schemas"]["WhatsappTemplate"] | null;
        };
        /**
         * MessageTemplateView
         * @description A template is shown as it was written.
         */
        MessageTemplateView: components["schemas"]["MessageTemplate"] & {
            id: string;
        };
        /** MessageView */
        MessageView: {
            address: string | null;
            at: string;
            changedAt: string | null;
            channel: ("email" | "sms" | "telegram" | "whatsapp") | null;
            connection: string | null;
            content: components["schemas"]["MessageParts"];
            detail: string | null;
            /** @enum {unknown} */
            direction: "in" | "out";
            heldUntil: string | null;
            id: string;
            member: string | null;
            memberName: string | null;
            nextChannel: ("email" | "sms" | "telegram" | "whatsapp") | null;
            node: string | null;
            purpose: ("broadcast" | "reply" | "staff" | "test" | "workflow") | null;
            reason: string | null;
            runId: string | null;
            sentAt: string | null;
            /** @enum {unknown} */
            status: "delivered" | "failed" | "held" | "read" | "sent" | "skipped";
            subject: string | null;
            text: string | null;
            topic: string | null;
            workflowId: string | null;
        };
        /** Migrated */
        Migrated: {
            left: components["schemas"]["RunLeft"][];
            leftCount: number;
            leftGroups: components["schemas"]["LeftGroup"][];
            moved: number;
            version: number;
        };
        /**
         * Migration
         * @description Selects the unfinished runs that match every field that is given, and by default all.
         */
        Migration: {
            /**
             * @description Says what would happen, and changes nothing.
             * @default false
             */
            dryRun?: boolean;
            key?: (string | number) | null;
            /** @description Only the runs that are at this node. */
            node?: (string | number) | null;
            /** @description For a node that runs are at, the node of the latest version at which they go on instead. */
            places?: {
                [key: string]: string;
            };
            status?: components["schemas"]["RunStatus"] | null;
            subject?: (string | number) | null;
            /** @description Only the runs on this version. */
            version?: number | null;
        };
        /**
         * MinutesRule
         * @description Every so many minutes.
         */
        MinutesRule: {
            /**
             * @description Fires when the minute of the hour divides by this.
             * @default 5
             */
            every?: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "minutes";
        };
        /**
         * MonthsRule
         * @description One day, every so many months, at one time.
         */
        MonthsRule: {
            /** @description A date whose day, week or month is one of those that fire. It sets the phase, and is not a start date. */
            anchor?: string | null;
            /** @description A month too short to have this day fires on its last. */
            dayOfMonth?: number;
            /**
             * @description Fires when the months since the anchor's, or else since January of year 0, divide by this.
             * @default 1
             */
            every?: number;
            /** @description The hour of the day, in the schedule's zone. */
            hour?: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "months";
            /** @description The minute of the hour. */
            minute?: number;
        };
        /** Move */
        Move: {
            advance?: (string | number) | null;
            to?: string | null;
        };
        /** NamedPort */
        NamedPort: {
            label: string;
            path: string;
        };
        /** NamedValue */
        NamedValue: {
            /** @default false */
            areVariables: boolean;
            expression: string;
            /** @enum {unknown} */
            kind: "loop" | "member" | "record" | "step" | "trigger" | "variables";
            node: string | null;
            shape: components["schemas"]["Shape"];
        };
        /** NewAction */
        NewAction: {
            data?: Json;
            key?: (string | number) | null;
            subject?: (string | number) | null;
        };
        /** NewBroadcast */
        NewBroadcast: {
            /** @description When to begin. With no offset it is in the project's zone. */
            at?: string | null;
            /** @description The fields of a `send_message` node, such as `channel`, `subject` and `text`. */
            message: JsonObject;
            /** @description By default, the start of the message. */
            name?: (string | number) | null;
            /** @description The id of a saved segment, or the conditions of one. `{"all": []}` is everyone. */
            segment: JsonObject | string;
        };
        /** NewEnrolment */
        NewEnrolment: {
            /** @description When to begin. With no offset it is in the project's zone. */
            at?: string | null;
            /** @description Runs only the branch of this node. */
            from?: string | null;
            /** @description Its keys are each run's variables. */
            input?: JsonObject | null;
            key?: (string | number) | null;
            /** @description The id of a saved segment, or the conditions of one. */
            segment: JsonObject | string;
            workflowId: string | number;
        };
        /** NewEvent */
        NewEvent: {
            data?: Json;
            /** @description An event whose id has been seen is accepted and ignored, so it is safe to send again. */
            id?: (string | number) | null;
            /** @description What it is about, such as one order of the subject's. */
            key?: (string | number) | null;
            name: string | number;
            /** @description Who it is about, usually a member's id. */
            subject?: (string | number) | null;
        };
        /** NewKey */
        NewKey: {
            /** @default  */
            name?: string;
            /**
             * @default viewer
             * @enum {string}
             */
            role?: "reception" | "viewer" | "editor" | "admin";
            /** @description The user whom it speaks for. Its role is then never above theirs, and it goes when they are removed. */
            userId?: (string | number) | null;
        };
        /** NewNote */
        NewNote: {
            text: string;
        };
        /** NewRecordCue */
        NewRecordCue: {
            collection: string;
            set?: JsonObject;
        };
        /** NewReplay */
        NewReplay: {
            /** @description The draft. */
            document: JsonObject;
            /**
             * @description How many differences to list.
             * @default 20000
             */
            limit?: number;
            /**
             * Format: duration
             * @description How far back to begin.
             * @default 30d
             */
            period?: string;
        };
        /** NewReply */
        NewReply: {
            /** @description The conversation's `version` as the writer saw it. The reply is refused if a colleague has replied since. */
            seen?: string | null;
            /** @description The id of a message template, in place of `text`. */
            template?: (string | number) | null;
            /** @description It is sent as it is written. */
            text?: string | null;
        };
        /** NewRun */
        NewRun: {
            /** @description Runs only the branch of this node. */
            from?: string | null;
            /** @description Its keys are the run's variables. */
            input?: JsonObject | null;
            key?: (string | number) | null;
            startAt?: string | null;
            subject?: (string | number) | null;
        };
        /** NewSample */
        NewSample: {
            /** @description What the node gives, such as `{"body": {...}}` for a webhook. */
            value: Json;
        };
        /** NewSimulation */
        NewSimulation: {
            /** @description By experiment, the arm that everyone takes, or `control`. */
            arms?: {
                [key: string]: string | number;
            };
            /** @description Likewise. */
            collections?: {
                [key: string]: JsonObject;
            };
            /** @description By default the project's. */
            country?: ("AC" | "AD" | "AE" | "AF" | "AG" | "AI" | "AL" | "AM" | "AO" | "AR" | "AS" | "AT" | "AU" | "AW" | "AX" | "AZ" | "BA" | "BB" | "BD" | "BE" | "BF" | "BG" | "BH" | "BI" | "BJ" | "BL" | "BM" | "BN" | "BO" | "BQ" | "BR" | "BS" | "BT" | "BW" | "BY" | "BZ" | "CA" | "CC" | "CD" | "CF" | "CG" | "CH" | "CI" | "CK" | "CL" | "CM" | "CN" | "CO" | "CR" | "CU" | "CV" | "CW" | "CX" | "CY" | "CZ" | "DE" | "DJ" | "DK" | "DM" | "DO" | "DZ" | "EC" | "EE" | "EG" | "EH" | "ER" | "ES" | "ET" | "FI" | "FJ" | "FK" | "FM" | "FO" | "FR" | "GA" | "GB" | "GD" | "GE" | "GF" | "GG" | "GH" | "GI" | "GL" | "GM" | "GN" | "GP" | "GQ" | "GR" | "GT" | "GU" | "GW" | "GY" | "HK" | "HN" | "HR" | "HT" | "HU" | "ID" | "IE" | "IL" | "IM" | "IN" | "IO" | "IQ" | "IR" | "IS" | "IT" | "JE" | "JM" | "JO" | "JP" | "KE" | "KG" | "KH" | "KI" | "KM" | "KN" | "KP" | "KR" | "KW" | "KY" | "KZ" | "LA" | "LB" | "LC" | "LI" | "LK" | "LR" | "LS" | "LT" | "LU" | "LV" | "LY" | "MA" | "MC" | "MD" | "ME" | "MF" | "MG" | "MH" | "MK" | "ML" | "MM" | "MN" | "MO" | "MP" | "MQ" | "MR" | "MS" | "MT" | "MU" | "MV" | "MW" | "MX" | "MY" | "MZ" | "NA" | "NC" | "NE" | "NF" | "NG" | "NI" | "NL" | "NO" | "NP" | "NR" | "NU" | "NZ" | "OM" | "PA" | "PE" | "PF" | "PG" | "PH" | "PK" | "PL" | "PM" | "PR" | "PS" | "PT" | "PW" | "PY" | "QA" | "RE" | "RO" | "RS" | "RU" | "RW" | "SA" | "SB" | "SC" | "SD" | "SE" | "SG" | "SH" | "SI" | "SJ" | "SK" | "SL" | "SM" | "SN" | "SO" | "SR" | "SS" | "ST" | "SV" | "SX" | "SY" | "SZ" | "TA" | "TC" | "TD" | "TG" | "TH" | "TJ" | "TK" | "TL" | "TM" | "TN" | "TO" | "TR" | "TT" | "TV" | "TW" | "TZ" | "UA" | "UG" | "US" | "UY" | "UZ" | "VA" | "VC" | "VE" | "VG" | "VI" | "VN" | "VU" | "WF" | "WS" | "XK" | "YE" | "YT" | "ZA" | "ZM" | "ZW") | null;
            /** @description By default until the story is over and no run waits for a time. */
            for?: (string | number) | null;
            locale?: ("en" | "pt-BR") | null;
            /** @description Those who are there from the start. An id stands for a copy of a real one, with their events and records. */
            members?: (JsonObject | string | number)[];
            /** @description Likewise. */
            messageTemplates?: {
                [key: string]: JsonObject;
            };
            /** @description By collection, the records that are there from the start. */
            records?: {
                [key: string]: JsonObject[];
            };
            /** @description By node, or by `workflow.node` in another workflow: a reply, or one for each attempt. */
            replies?: {
                [key: string]: components["schemas"]["CannedReply"][];
            };
            /** @description By id, besides or in place of the project's. */
            segments?: {
                [key: string]: JsonObject;
            };
            /** @description By default now. */
            start?: string | null;
            /** @description With no story and no `for`, the workflow is run once by hand, about the first member. */
            story?: components["schemas"]["Cue"][];
            /** @description The project's. Dates and times in the scenario are in it. */
            timezone?: string | null;
            /** @description Likewise. */
            topics?: {
                [key: string]: JsonObject;
            };
            /** @description Workflows to run beside it, or in place of the saved ones of their ids. Its subflows come by themselves. */
            with?: (JsonObject | string)[];
            /** @description The id of a saved workflow, or a document. */
            workflow: JsonObject | string;
        };
        /** NewTool */
        NewTool: {
            /** @description What a chatbot reads in order to decide when to call it. */
            description: string;
            /** @description The JSON Schema of its arguments. Without one it takes any. */
            parameters?: JsonObject | null;
        };
        /** NewTrigger */
        NewTrigger: {
            /** @description The fields of that type's node. */
            config?: JsonObject;
            /** @enum {string} */
            type: "schedule" | "webhook" | "event" | "tool";
            workflowId: string;
        };
        /** NewUser */
        NewUser: {
            /** Format: email */
            email: string;
            /** @description Names by which tasks and notifications can be addressed, such as `finance`. */
            groups?: string[];
            /** @description Of their app and their mail. Null follows the project's. */
            language?: ("en" | "pt-BR") | null;
            /** @default  */
            name?: string;
            /**
             * @default viewer
             * @enum {string}
             */
            role?: "reception" | "viewer" | "editor" | "admin";
        };
        /** Newcomer */
        Newcomer: {
            /** Format: date */
            day: string;
            email?: string | null;
            /** @description What people came to, such as `Sunday service`. Case and accents make no difference. */
            event: string;
            /**
             * @description Says that they are none of the members whom an earlier call gave as `candidates`.
             * @default false
             */
            isNew?: boolean;
            name: string | number;
            phone?: string | null;
        };
        /** NodeCounts */
        NodeCounts: {
            latest: components["schemas"]["Tally"];
            unfinished: components["schemas"]["Tally"];
        };
        /**
         * NodeOutline
         * @description The fields from `status` on describe one of the node's steps: the last of those that most call for attention.
         */
        NodeOutline: {
            counts: {
                [key: string]: number;
            };
            dueAt: string | null;
            endedAt: string | null;
            loop: number[];
            node: string;
            output: Json;
            startedAt: string;
            status: components["schemas"]["StepStatus"];
        };
        /** NodeStep */
        NodeStep: {
            attempts: number;
            dueAt: string | null;
            endedAt: string | null;
            error: components["schemas"]["Failure"] | null;
            id: string;
            input: Json;
            log: components["schemas"]["LogEntry"][];
            loop: number[];
            node: string;
            output: Json;
            startedAt: string;
            status: components["schemas"]["StepStatus"];
            /** @default null */
            subject: string | null;
        };
        /** NodeType */
        NodeType: {
            /** @enum {unknown} */
            category: "data" | "flow" | "member" | "outside" | "people" | "trigger" | "wait";
            help: string;
            label: string;
            outputSchema: JsonObject;
            ports: components["schemas"]["NamedPort"][];
            schema: Schema;
            type: string;
            waits: boolean;
        };
        /** NotificationView */
        NotificationView: {
            at: string;
            count: number;
            id: string;
            read: boolean;
            runId: string | null;
            taskId: string | null;
            text: string;
            to: string;
        };
        /**
         * OAuth2
         * @description A web service that takes OAuth 2 tokens. They are renewed as needed, and go only under its `baseUrl`.
         */
        OAuth2: {
            /** @description With it, a person signs in through Connect. Its query is kept, for options such as `access_type=offline`. */
            authUrl?: string | null;
            baseUrl: string;
            /**
             * @default basic
             * @enum {string}
             */
            clientAuth?: "basic" | "body";
            clientId: string;
            /** @description With no `refreshToken` and no `authUrl`, the client signs in as itself with this. */
            clientSecret?: string | null;
            headers?: {
                [key: string]: string;
            };
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            refreshToken?: string | null;
            scope?: string | null;
            tokenUrl: string;
            /** @constant */
            type: "oauth2";
        };
        /** Opening */
        Opening: {
            inputs: components["schemas"]["StoryInput"][];
            memberId: string;
            scenario: JsonObject;
            trigger: string | null;
        };
        /** OpeningQuestion */
        OpeningQuestion: {
            /** @description The id of a real member. By default the person is made up. */
            member?: (string | number) | null;
            /** @description The workflow's nodes as they stand in the builder, finished or not. */
            nodes?: JsonObject;
            /** @description By default the first. */
            trigger?: string | null;
            /** @description Values to have in place of the samples', by the `expression` of an input. Null leaves one out. */
            values?: JsonObject;
        };
        /** OptOutView */
        OptOutView: {
            at: string | null;
            /** @enum {unknown} */
            channel: "email" | "sms" | "telegram" | "whatsapp";
            topic: string | null;
        };
        /** OutageCue */
        OutageCue: {
            /** @enum {string} */
            channel: "email" | "whatsapp" | "sms" | "telegram";
            /** Format: duration */
            for: string | number;
        };
        /**
         * OwnChanges
         * @description Only the fields that are given change.
         */
        OwnChanges: {
            /** @description Of their app and their mail. Null follows the project's. */
            language?: ("en" | "pt-BR") | null;
            /** @default  */
            name?: string;
        };
        /** Page[AppView] */
        Page_AppView_: {
            data: components["schemas"]["AppView"][];
            nextCursor: string | null;
        };
        /** Page[Attendee] */
        Page_Attendee_: {
            data: components["schemas"]["Attendee"][];
            nextCursor: string | null;
        };
        /** Page[AuditEntry] */
        Page_AuditEntry_: {
            data: components["schemas"]["AuditEntry"][];
            nextCursor: string | null;
        };
        /** Page[BroadcastSummary] */
        Page_BroadcastSummary_: {
            data: components["schemas"]["BroadcastSummary"][];
            nextCursor: string | null;
        };
        /** Page[CollectionRecord] */
        Page_CollectionRecord_: {
            data: components["schemas"]["CollectionRecord"][];
            nextCursor: string | null;
        };
        /** Page[CollectionView] */
        Page_CollectionView_: {
            data: components["schemas"]["CollectionView"][];
            nextCursor: string | null;
        };
        /** Page[Concern] */
        Page_Concern_: {
            data: components["schemas"]["Concern"][];
            nextCursor: string | null;
        };
        /** Page[ConnectionType] */
        Page_ConnectionType_: {
            data: components["schemas"]["ConnectionType"][];
            nextCursor: string | null;
        };
        /** Page[ConnectionView] */
        Page_ConnectionView_: {
            data: components["schemas"]["ConnectionView"][];
            nextCursor: string | null;
        };
        /** Page[ConsentChangeView] */
        Page_ConsentChangeView_: {
            data: components["schemas"]["ConsentChangeView"][];
            nextCursor: string | null;
        };
        /** Page[ConversationView] */
        Page_ConversationView_: {
            data: components["schemas"]["ConversationView"][];
            nextCursor: string | null;
        };
        /** Page[CountryState] */
        Page_CountryState_: {
            data: components["schemas"]["CountryState"][];
            nextCursor: string | null;
        };
        /** Page[Duplicates] */
        Page_Duplicates_: {
            data: components["schemas"]["Duplicates"][];
            nextCursor: string | null;
        };
        /** Page[EnrolmentView] */
        Page_EnrolmentView_: {
            data: components["schemas"]["EnrolmentView"][];
            nextCursor: string | null;
        };
        /** Page[EventView] */
        Page_EventView_: {
            data: components["schemas"]["EventView"][];
            nextCursor: string | null;
        };
        /** Page[FunctionView] */
        Page_FunctionView_: {
            data: components["schemas"]["FunctionView"][];
            nextCursor: string | null;
        };
        /** Page[HeldAction] */
        Page_HeldAction_: {
            data: components["schemas"]["HeldAction"][];
            nextCursor: string | null;
        };
        /** Page[KeyView] */
        Page_KeyView_: {
            data: components["schemas"]["KeyView"][];
            nextCursor: string | null;
        };
        /** Page[Member] */
        Page_Member_: {
            data: components["schemas"]["Member"][];
            nextCursor: string | null;
        };
        /** Page[MessageTemplateView] */
        Page_MessageTemplateView_: {
            data: components["schemas"]["MessageTemplateView"][];
            nextCursor: string | null;
        };
        /** Page[MessageView] */
        Page_MessageView_: {
            data: components["schemas"]["MessageView"][];
            nextCursor: string | null;
        };
        /** Page[NodeStep] */
        Page_NodeStep_: {
            data: components["schemas"]["NodeStep"][];
            nextCursor: string | null;
        };
        /** Page[NodeType] */
        Page_NodeType_: {
            data: components["schemas"]["NodeType"][];
            nextCursor: string | null;
        };
        /** Page[NotificationView] */
        Page_NotificationView_: {
            data: components["schemas"]["NotificationView"][];
            nextCursor: string | null;
        };
        /** Page[PastImport] */
        Page_PastImport_: {
            data: components["schemas"]["PastImport"][];
            nextCursor: string | null;
        };
        /** Page[RecipientView] */
        Page_RecipientView_: {
            data: components["schemas"]["RecipientView"][];
            nextCursor: string | null;
        };
        /** Page[RunView] */
        Page_RunView_: {
            data: components["schemas"]["RunView"][];
            nextCursor: string | null;
        };
        /** Page[SegmentView] */
        Page_SegmentView_: {
            data: components["schemas"]["SegmentView"][];
            nextCursor: string | null;
        };
        /** Page[SkipView] */
        Page_SkipView_: {
            data: components["schemas"]["SkipView"][];
            nextCursor: string | null;
        };
        /** Page[StepView] */
        Page_StepView_: {
            data: components["schemas"]["StepView"][];
            nextCursor: string | null;
        };
        /** Page[TaskView] */
        Page_TaskView_: {
            data: components["schemas"]["TaskView"][];
            nextCursor: string | null;
        };
        /** Page[TemplateView] */
        Page_TemplateView_: {
            data: components["schemas"]["TemplateView"][];
            nextCursor: string | null;
        };
        /** Page[ThreadItem] */
        Page_ThreadItem_: {
            data: components["schemas"]["ThreadItem"][];
            nextCursor: string | null;
        };
        /** Page[TimelineEntry] */
        Page_TimelineEntry_: {
            data: components["schemas"]["TimelineEntry"][];
            nextCursor: string | null;
        };
        /** Page[ToolView] */
        Page_ToolView_: {
            data: components["schemas"]["ToolView"][];
            nextCursor: string | null;
        };
        /** Page[TopicView] */
        Page_TopicView_: {
            data: components["schemas"]["TopicView"][];
            nextCursor: string | null;
        };
        /** Page[TriggerView] */
        Page_TriggerView_: {
            data: components["schemas"]["TriggerView"][];
            nextCursor: string | null;
        };
        /** Page[UserView] */
        Page_UserView_: {
            data: components["schemas"]["UserView"][];
            nextCursor: string | null;
        };
        /** Page[VersionView] */
        Page_VersionView_: {
            data: components["schemas"]["VersionView"][];
            nextCursor: string | null;
        };
        /** Page[WorkflowView] */
        Page_WorkflowView_: {
            data: components["schemas"]["WorkflowView"][];
            nextCursor: string | null;
        };
        /** PasswordByLink */
        PasswordByLink: {
            /** Format: password */
            password: string;
            token: string;
        };
        /** PasswordChange */
        PasswordChange: {
            /** Format: password */
            current: string;
            /** Format: password */
            password: string;
        };
        /** PastImport */
        PastImport: {
            at: string;
            created: number;
            id: string;
            undoneAt: string | null;
            updated: number;
        };
        /**
         * Pickable
         * @description Names a member, a user or a template that staff can pick.
         */
        Pickable: {
            id: string;
            name: string | null;
        };
        /** Press */
        Press: {
            input?: JsonObject;
            key?: (string | number) | null;
            /** @description The member that it is pressed on. */
            subject?: (string | number) | null;
        };
        /** PreviewQuery */
        PreviewQuery: {
            /** @description The instant to look from. By default now. */
            after?: string | null;
            /** @default 3 */
            count?: number;
            /** @description By default the project's. */
            locale?: ("en" | "pt-BR") | null;
            rules: (components["schemas"]["MinutesRule"] | components["schemas"]["HoursRule"] | components["schemas"]["DaysRule"] | components["schemas"]["WeeksRule"] | components["schemas"]["MonthsRule"] | components["schemas"]["CronRule"])[];
            /** @default false */
            skipHolidays?: boolean;
            /** @description By default the project's. */
            timezone?: string | null;
        };
        /** PreviewView */
        PreviewView: {
            description: string;
            next: string[];
            passedOver: components["schemas"]["Holiday"][];
            runsPerDay: number;
            timezone: string;
            today: string[];
        };
        /**
         * Problem
         * @description What is wrong, and where: `path` reads like `nodes.week.duration`.
         */
        Problem: {
            message: string;
            path: string;
        };
        /**
         * ProjectChanges
         * @description Only the fields that are given change.
         */
        ProjectChanges: {
            /** @description Other days that are no business days: `2026-02-17`, or `12-24` for every year. It replaces the whole list. */
            closedDays?: string[];
            /** @description The colour of the headings, links and buttons of those e-mails, such as `#1f5fbf`. */
            color?: string | null;
            /** @description Such as `BR`. Null has it follow the locale again, unless a member's phone has no country code. */
            country?: ("AC" | "AD" | "AE" | "AF" | "AG" | "AI" | "AL" | "AM" | "AO" | "AR" | "AS" | "AT" | "AU" | "AW" | "AX" | "AZ" | "BA" | "BB" | "BD" | "BE" | "BF" | "BG" | "BH" | "BI" | "BJ" | "BL" | "BM" | "BN" | "BO" | "BQ" | "BR" | "BS" | "BT" | "BW" | "BY" | "BZ" | "CA" | "CC" | "CD" | "CF" | "CG" | "CH" | "CI" | "CK" | "CL" | "CM" | "CN" | "CO" | "CR" | "CU" | "CV" | "CW" | "CX" | "CY" | "CZ" | "DE" | "DJ" | "DK" | "DM" | "DO" | "DZ" | "EC" | "EE" | "EG" | "EH" | "ER" | "ES" | "ET" | "FI" | "FJ" | "FK" | "FM" | "FO" | "FR" | "GA" | "GB" | "GD" | "GE" | "GF" | "GG" | "GH" | "GI" | "GL" | "GM" | "GN" | "GP" | "GQ" | "GR" | "GT" | "GU" | "GW" | "GY" | "HK" | "HN" | "HR" | "HT" | "HU" | "ID" | "IE" | "IL" | "IM" | "IN" | "IO" | "IQ" | "IR" | "IS" | "IT" | "JE" | "JM" | "JO" | "JP" | "KE" | "KG" | "KH" | "KI" | "KM" | "KN" | "KP" | "KR" | "KW" | "KY" | "KZ" | "LA" | "LB" | "LC" | "LI" | "LK" | "LR" | "LS" | "LT" | "LU" | "LV" | "LY" | "MA" | "MC" | "MD" | "ME" | "MF" | "MG" | "MH" | "MK" | "ML" | "MM" | "MN" | "MO" | "MP" | "MQ" | "MR" | "MS" | "MT" | "MU" | "MV" | "MW" | "MX" | "MY" | "MZ" | "NA" | "NC" | "NE" | "NF" | "NG" | "NI" | "NL" | "NO" | "NP" | "NR" | "NU" | "NZ" | "OM" | "PA" | "PE" | "PF" | "PG" | "PH" | "PK" | "PL" | "PM" | "PR" | "PS" | "PT" | "PW" | "PY" | "QA" | "RE" | "RO" | "RS" | "RU" | "RW" | "SA" | "SB" | "SC" | "SD" | "SE" | "SG" | "SH" | "SI" | "SJ" | "SK" | "SL" | "SM" | "SN" | "SO" | "SR" | "SS" | "ST" | "SV" | "SX" | "SY" | "SZ" | "TA" | "TC" | "TD" | "TG" | "TH" | "TJ" | "TK" | "TL" | "TM" | "TN" | "TO" | "TR" | "TT" | "TV" | "TW" | "TZ" | "UA" | "UG" | "US" | "UY" | "UZ" | "VA" | "VC" | "VE" | "VG" | "VI" | "VN" | "VU" | "WF" | "WS" | "XK" | "YE" | "YT" | "ZA" | "ZM" | "ZW") | null;
            /** @description What the app calls members' fields, which is also a header that fills each. It replaces the whole set. */
            fieldLabels?: {
                [key: string]: string | number;
            };
            /** @description The types that members' fields must have. It replaces the whole set, and converts what is stored. */
            fieldTypes?: {
                [key: string]: "text" | "number" | "date" | "boolean" | "file";
            };
            /**
             * Format: duration
             * @description How long events are kept whole. Segments and reports see no further back.
             */
            keepEventsFor?: string;
            /**
             * Format: duration
             * @description How long the record of messages is kept.
             */
            keepMessagesFor?: string;
            /** @enum {string} */
            locale?: "en" | "pt-BR";
            /** @description A file in PNG, JPEG or GIF, which heads each e-mail that has a design. */
            logo?: JsonObject | null;
            name?: string | number;
            /** @description The e-mail connection for notifications to staff, in place of the default. */
            notifyThrough?: (string | number) | null;
            /** @description Such as `SP`. Its holidays count as well as the country's. A change of country clears it. */
            state?: (string | number) | null;
            /** Format: timezone */
            timezone?: string;
        };
        /** ProjectView */
        ProjectView: {
            closedDays: string[];
            color: string | null;
            country: string;
            countryFollowsLocale: boolean;
            /** @enum {unknown} */
            dateOrder: "day/month/year" | "month/day/year" | "year/month/day";
            fieldLabels: {
                [key: string]: string;
            };
            fieldTypes: {
                [key: string]: "boolean" | "date" | "file" | "number" | "text";
            };
            id: string;
            keepEventsFor: string;
            keepMessagesFor: string;
            /** @enum {unknown} */
            locale: "en" | "pt-BR";
            logo: components["schemas"]["File"] | null;
            name: string;
            notifyThrough: string | null;
            state: string | null;
            timezone: string;
        };
        /** Publication */
        Publication: {
            /**
             * @description Who may use it: only the project's signed-in users and keys, or anyone.
             * @default users
             * @enum {string}
             */
            access?: "users" | "public";
            /** @description Shown above the fields. */
            description?: string | null;
            /** @description All that a caller can give. By default the fields of its forms and buttons; a `name` alone picks one. */
            inputs?: components["schemas"]["FormField"][] | null;
            /**
             * Format: rate
             * @description The most runs that one server starts. By default `60/1m`.
             * @default 60/1m
             * @example 100/1m
             */
            rateLimit?: string;
            /** @description The page's heading. By default the workflow's name. */
            title?: string | null;
            /** @description By default the current one. */
            version?: number | null;
            workflowId: string;
        };
        /** QueuedReply */
        QueuedReply: {
            conversation: components["schemas"]["ConversationView"];
            runId: string;
        };
        /** ReasonCount */
        ReasonCount: {
            count: number;
            detail: string | null;
            reason: string;
            /** @enum {unknown} */
            status: "delivered" | "failed" | "held" | "read" | "sent" | "skipped";
        };
        /** Receipt */
        Receipt: {
            repeated: boolean;
        };
        /** RecipientView */
        RecipientView: {
            /** @default null */
            address: string | null;
            /** @default null */
            channel: ("email" | "sms" | "telegram" | "whatsapp") | null;
            /** @default null */
            detail: string | null;
            /** @default null */
            heldUntil: string | null;
            name: Json;
            /** @default null */
            reason: string | null;
            /** @default null */
            runId: string | null;
            /** @default null */
            sameAs: string | null;
            /** @default null */
            sentAt: string | null;
            /** @enum {unknown} */
            status: "delivered" | "failed" | "held" | "read" | "sent" | "skipped";
            subject: string;
        };
        /** RecordChange */
        RecordChange: {
            fields: components["schemas"]["FieldChange"][];
            recordId: string;
            row: number;
        };
        /** RecordChangeCue */
        RecordChangeCue: {
            collection: string;
            id: string | number;
            set: JsonObject;
        };
        /** RecordColumn */
        RecordColumn: {
            /** @default null */
            dateOrder: ("day/month/year" | "month/day/year" | "year/month/day") | null;
            field: string | null;
            header: string;
            type: string;
        };
        /** RecordCount */
        RecordCount: {
            count: number;
        };
        /** RecordCue */
        RecordCue: {
            collection: string;
            id: string | number;
        };
        /** RecordImportReport */
        RecordImportReport: {
            /** @default [] */
            changes: components["schemas"]["RecordChange"][];
            columns: components["schemas"]["RecordColumn"][];
            /** @default 0 */
            created: number;
            /** @default [] */
            doubts: components["schemas"]["RecordChange"][];
            dryRun: boolean;
            /** @default [] */
            errors: components["schemas"]["RowError"][];
            /** @default 0 */
            failed: number;
            headerRow: number;
            /** @default null */
            id: string | null;
            matchBy: string[];
            /** @default [] */
            preview: components["schemas"]["RowView"][];
            sheet: string | null;
            sheets: string[];
            /** @default 0 */
            unchanged: number;
            /** @default 0 */
            updated: number;
        };
        /** Rendered */
        Rendered: {
            /** @default {} */
            missing?: {
                [key: string]: string;
            };
            parts: components["schemas"]["MessageParts"];
            problems: components["schemas"]["Problem"][];
        };
        /** Replay */
        Replay: {
            changed: number;
            differences: components["schemas"]["Difference"][];
            end: string;
            start: string;
            summary: components["schemas"]["ChangeCount"][];
            unchanged: number;
            unknown: components["schemas"]["Unknown"][];
            version: number;
        };
        /** Resolve */
        Resolve: {
            /** @enum {string} */
            outcome: "done" | "retry";
        };
        /** ResolveAll */
        ResolveAll: {
            /**
             * @description Needed in order to act on the whole project.
             * @default false
             */
            all?: boolean;
            attention?: boolean | null;
            key?: (string | number) | null;
            /** @description Only the steps of this node. */
            node?: (string | number) | null;
            /** @enum {string} */
            outcome: "done" | "retry";
            parentId?: string | null;
            status?: components["schemas"]["RunStatus"] | null;
            subject?: (string | number) | null;
            workflowId?: (string | number) | null;
        };
        /** Result */
        Result: {
            message: string | null;
            output: Json;
            receipt: string;
            /** @enum {unknown} */
            status: "completed" | "failed" | "running";
        };
        /** Retried */
        Retried: {
            changed: number;
            leftOut: components["schemas"]["RunLeftOut"][];
            matched: number;
        };
        /** RetriedRun */
        RetriedRun: {
            attention: boolean;
            endedAt: string | null;
            error: components["schemas"]["Failure"] | null;
            id: string;
            key: string | null;
            leftOut: components["schemas"]["RunLeftOut"][];
            output: Json;
            parentId: string | null;
            reason: string | null;
            /** @default null */
            setback?: ("reject" | "timeout") | null;
            startedAt: string | null;
            status: components["schemas"]["RunStatus"];
            subject: string | null;
            triggeredAt: string;
            version: number;
            workflowId: string;
        };
        /** Retry */
        Retry: {
            /**
             * @description Moves the run to the latest version of its workflow first.
             * @default false
             */
            latest?: boolean;
        };
        /** RetryAll */
        RetryAll: {
            /**
             * @description Needed in order to act on the whole project.
             * @default false
             */
            all?: boolean;
            attention?: boolean | null;
            key?: (string | number) | null;
            /**
             * @description Moves the run to the latest version of its workflow first.
             * @default false
             */
            latest?: boolean;
            parentId?: string | null;
            status?: components["schemas"]["RunStatus"] | null;
            subject?: (string | number) | null;
            workflowId?: (string | number) | null;
        };
        /** RowChange */
        RowChange: {
            fields: components["schemas"]["FieldChange"][];
            memberId: string;
            name: string | null;
            row: number;
        };
        /** RowDoubt */
        RowDoubt: {
            fields: JsonObject;
            members: components["schemas"]["Member"][];
            /** @enum {unknown} */
            reason: "only_name" | "other_address" | "other_birth" | "other_id" | "other_name" | "several" | "similar_name";
            row: number;
        };
        /** RowError */
        RowError: {
            message: string;
            row: number;
        };
        /** RowView */
        RowView: {
            /** @enum {unknown} */
            effect: "created" | "failed" | "unchanged" | "updated";
            fields: JsonObject;
            row: number;
        };
        /** RunEntry */
        RunEntry: {
            at: string;
            id: string;
            /** @enum {unknown} */
            kind: "run";
            status: components["schemas"]["RunStatus"];
            workflowId: string;
        };
        /** RunLeft */
        RunLeft: {
            message: string;
            node: string | null;
            /** @enum {unknown} */
            reason: "lacks_value" | "place_gone" | "suspended" | "sync" | "trigger_gone" | "under_way" | "wait_changed" | "would_repeat";
            runId: string;
            subject: string | null;
            version: number;
        };
        /** RunLeftOut */
        RunLeftOut: {
            key: string | null;
            message: string;
            /** @enum {unknown} */
            reason: "exit" | "lacks_value" | "place_gone" | "reentry" | "suspended" | "sync" | "trigger_gone" | "under_way" | "wait_changed" | "would_repeat";
            runId: string;
            subject: string | null;
            workflowId: string;
        };
        /**
         * RunSelection
         * @description Selects the runs that match every field that is given.
         */
        RunSelection: {
            /**
             * @description Needed in order to act on the whole project.
             * @default false
             */
            all?: boolean;
            attention?: boolean | null;
            key?: (string | number) | null;
            parentId?: string | null;
            status?: components["schemas"]["RunStatus"] | null;
            subject?: (string | number) | null;
            workflowId?: (string | number) | null;
        };
        /**
         * RunStatus
         * @enum {string}
         */
        RunStatus: "pending" | "scheduled" | "running" | "waiting" | "suspended" | "completed" | "failed" | "cancelled" | "aborted";
        /** RunView */
        RunView: {
            attention: boolean;
            endedAt: string | null;
            error: components["schemas"]["Failure"] | null;
            id: string;
            key: string | null;
            output: Json;
            parentId: string | null;
            reason: string | null;
            /** @default null */
            setback?: ("reject" | "timeout") | null;
            startedAt: string | null;
            status: components["schemas"]["RunStatus"];
            subject: string | null;
            triggeredAt: string;
            version: number;
            workflowId: string;
        };
        /** RunsBehind */
        RunsBehind: {
            runs: number;
            version: number;
            versions: components["schemas"]["VersionRuns"][];
        };
        /** RunsOverTime */
        RunsOverTime: {
            buckets: components["schemas"]["Bucket"][];
            limitedTo: number | null;
        };
        /** SampleView */
        SampleView: {
            at: string;
            /** @enum {unknown} */
            source: "blanked" | "heard" | "pasted" | "recent" | "tried";
        };
        /** Segment */
        Segment: {
            /**
             * @description Each is `{field, op, value}`, `{all}` or `{any}`. A segment also takes `{event, op, times, within}` and
             *     `{collection, op, times, where}`.
             */
            all?: JsonObject[] | null;
            any?: JsonObject[] | null;
            description?: string | null;
            id?: string | null;
            name?: string | null;
        };
        /**
         * SegmentView
         * @description A segment is shown as it was written.
         */
        SegmentView: components["schemas"]["Segment"] & {
            id: string;
        };
        /** SendingView */
        SendingView: {
            pausedAt: string | null;
        };
        /** SentMessage */
        SentMessage: {
            attachments?: components["schemas"]["File"][];
            choices?: components["schemas"]["ChoiceView"][];
            html?: string;
            media?: components["schemas"]["MediaView"];
            member?: string;
            replyTo?: string;
            subject?: string;
            text?: string;
            to?: string;
            whatsappTemplate?: components["schemas"]["WhatsappTemplateView"];
        };
        /** SessionView */
        SessionView: {
            project: components["schemas"]["ProjectView"];
            /** @enum {unknown} */
            role: "admin" | "editor" | "reception" | "viewer";
            user: components["schemas"]["UserView"] | null;
        };
        /**
         * SettingCaption
         * @description What a form calls one field of a connection. Each text is given by language.
         */
        SettingCaption: {
            choices: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            help: {
                [key: string]: string;
            } | null;
            label: {
                [key: string]: string;
            };
        };
        /** Setup */
        Setup: {
            /** @description By default the project keeps the one that it has, or follows the locale. */
            country?: ("AC" | "AD" | "AE" | "AF" | "AG" | "AI" | "AL" | "AM" | "AO" | "AR" | "AS" | "AT" | "AU" | "AW" | "AX" | "AZ" | "BA" | "BB" | "BD" | "BE" | "BF" | "BG" | "BH" | "BI" | "BJ" | "BL" | "BM" | "BN" | "BO" | "BQ" | "BR" | "BS" | "BT" | "BW" | "BY" | "BZ" | "CA" | "CC" | "CD" | "CF" | "CG" | "CH" | "CI" | "CK" | "CL" | "CM" | "CN" | "CO" | "CR" | "CU" | "CV" | "CW" | "CX" | "CY" | "CZ" | "DE" | "DJ" | "DK" | "DM" | "DO" | "DZ" | "EC" | "EE" | "EG" | "EH" | "ER" | "ES" | "ET" | "FI" | "FJ" | "FK" | "FM" | "FO" | "FR" | "GA" | "GB" | "GD" | "GE" | "GF" | "GG" | "GH" | "GI" | "GL" | "GM" | "GN" | "GP" | "GQ" | "GR" | "GT" | "GU" | "GW" | "GY" | "HK" | "HN" | "HR" | "HT" | "HU" | "ID" | "IE" | "IL" | "IM" | "IN" | "IO" | "IQ" | "IR" | "IS" | "IT" | "JE" | "JM" | "JO" | "JP" | "KE" | "KG" | "KH" | "KI" | "KM" | "KN" | "KP" | "KR" | "KW" | "KY" | "KZ" | "LA" | "LB" | "LC" | "LI" | "LK" | "LR" | "LS" | "LT" | "LU" | "LV" | "LY" | "MA" | "MC" | "MD" | "ME" | "MF" | "MG" | "MH" | "MK" | "ML" | "MM" | "MN" | "MO" | "MP" | "MQ" | "MR" | "MS" | "MT" | "MU" | "MV" | "MW" | "MX" | "MY" | "MZ" | "NA" | "NC" | "NE" | "NF" | "NG" | "NI" | "NL" | "NO" | "NP" | "NR" | "NU" | "NZ" | "OM" | "PA" | "PE" | "PF" | "PG" | "PH" | "PK" | "PL" | "PM" | "PR" | "PS" | "PT" | "PW" | "PY" | "QA" | "RE" | "RO" | "RS" | "RU" | "RW" | "SA" | "SB" | "SC" | "SD" | "SE" | "SG" | "SH" | "SI" | "SJ" | "SK" | "SL" | "SM" | "SN" | "SO" | "SR" | "SS" | "ST" | "SV" | "SX" | "SY" | "SZ" | "TA" | "TC" | "TD" | "TG" | "TH" | "TJ" | "TK" | "TL" | "TM" | "TN" | "TO" | "TR" | "TT" | "TV" | "TW" | "TZ" | "UA" | "UG" | "US" | "UY" | "UZ" | "VA" | "VC" | "VE" | "VG" | "VI" | "VN" | "VU" | "WF" | "WS" | "XK" | "YE" | "YT" | "ZA" | "ZM" | "ZW") | null;
            /** Format: email */
            email: string;
            /** @enum {string} */
            locale: "en" | "pt-BR";
            /** @default  */
            name?: string;
            /** Format: password */
            password: string;
            /**
             * @description It heads the project's designed e-mails. By default the project keeps the one that it has.
             * @default
             */
            projectName?: string;
            /** Format: timezone */
            timezone: string;
            token: string;
        };
        /**
         * Shape
         * @description A shape says what a value looks like.
         */
        Shape: {
            /** @default null */
            example?: Json;
            /** @default {} */
            fields?: {
                [key: string]: components["schemas"]["Shape"];
            };
            /** @default false */
            isOptional?: boolean;
            /** @default false */
            isRare?: boolean;
            /** @default null */
            item?: components["schemas"]["Shape"] | null;
            /**
             * @default some
             * @enum {unknown}
             */
            known?: "all" | "seen" | "some";
            /** @default null */
            label?: string | null;
            /** @default null */
            options?: Json[] | null;
            /** @default null */
            readWith?: ("float" | "parse_date") | null;
            /** @enum {unknown} */
            type: "any" | "boolean" | "date" | "datetime" | "file" | "list" | "money" | "number" | "object" | "text";
        };
        /** Shapes */
        Shapes: {
            currency: string;
            /** @default false */
            isAboutNobody: boolean;
            /** @default null */
            output: components["schemas"]["Shape"] | null;
            /** @default null */
            sample: components["schemas"]["SampleView"] | null;
            /** @default false */
            takesSample: boolean;
            values: components["schemas"]["NamedValue"][];
        };
        /** ShapesQuestion */
        ShapesQuestion: {
            node?: string | null;
            /** @description The workflow's nodes as they stand in the builder, finished or not. */
            nodes?: JsonObject;
            /** @description The workflow whose samples and runs count. */
            workflow?: string | null;
        };
        /** SheetNames */
        SheetNames: {
            columns: string[];
            message: string | null;
            tabs: string[];
        };
        /** SheetQuestion */
        SheetQuestion: {
            /** @description By default the project's first connection to Google Sheets. */
            connection?: (string | number) | null;
            /** @description The name of a tab. By default the one that the link names, or else the first that is not hidden. */
            sheet?: string | null;
            /** @description Its link or its id. */
            spreadsheet: string;
        };
        /** SignIn */
        SignIn: {
            canConnect: boolean;
            connection: string;
            isConnected: boolean;
        };
        /**
         * SignInCode
         * @description This is what the provider put in the address to which it sent the browser back.
         */
        SignInCode: {
            code: string;
            state: string;
        };
        /** SimulatedMessage */
        SimulatedMessage: {
            attachments: components["schemas"]["File"][];
            channel: string;
            choices: components["schemas"]["ChoiceView"][] | null;
            html: string | null;
            media: components["schemas"]["MediaView"] | null;
            subject: string | null;
            text: string | null;
            to: string;
            whatsappTemplate: components["schemas"]["WhatsappTemplateView"] | null;
        };
        /** Simulation */
        Simulation: {
            end: string;
            reachedGoal: string[];
            refusals: components["schemas"]["Problem"][];
            runs: components["schemas"]["RunView"][];
            skips: components["schemas"]["SkipView"][];
            start: string;
            timeline: components["schemas"]["TimelineStep"][];
            timezone: string;
            warnings: components["schemas"]["Problem"][];
            workflowId: string;
        };
        /** SkipEntry */
        SkipEntry: {
            at: string;
            id: string;
            /** @enum {unknown} */
            kind: "skip";
            message: string;
            node: string | null;
            /** @enum {unknown} */
            reason: "cascade" | "error" | "filtered" | "holiday" | "missed" | "overlap" | "recursion" | "reentry" | "refused";
            workflowId: string;
        };
        /** SkipView */
        SkipView: {
            at: string;
            /** @default null */
            condition?: string | null;
            count: number;
            message: string;
            node: string | null;
            /** @enum {unknown} */
            reason: "cascade" | "error" | "filtered" | "holiday" | "missed" | "overlap" | "recursion" | "reentry" | "refused";
            subject: string | null;
        };
        /**
         * Smtp
         * @description E-mail through an SMTP server.
         */
        Smtp: {
            /** @description An address, or `Name <address>`. */
            from: string;
            host: string;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /**
             * @description Its name as the server spells it, in ASCII.
             * @default INBOX
             */
            imapFolder?: string;
            /** @description The IMAP server of the mailbox that bounces and replies come to. */
            imapHost?: string | null;
            /** @description By default `password`. */
            imapPassword?: string | null;
            /** @description By default 993 or 143, to go with `imapSecurity`. */
            imapPort?: number | null;
            /**
             * @default tls
             * @enum {string}
             */
            imapSecurity?: "tls" | "starttls" | "none";
            /** @description By default `username`. */
            imapUsername?: string | null;
            password?: string | null;
            /** @description By default 587, 465 or 25, to go with `security`. */
            port?: number | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @description Where replies go, unless the message says otherwise. */
            replyTo?: string | null;
            /**
             * @default starttls
             * @enum {string}
             */
            security?: "starttls" | "tls" | "none";
            /**
             * @description The most sessions that are open to the server at once.
             * @default 3
             */
            sessions?: number;
            /** @constant */
            type: "smtp";
            username?: string | null;
        };
        /**
         * StandardWebhooks
         * @description Checks a signature as the Standard Webhooks specification defines it, under its headers or those of Svix.
         */
        StandardWebhooks: {
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @description It starts with `whsec_`. */
            secret: string;
            /** @constant */
            type: "standard_webhooks";
        };
        /** StepFigures */
        StepFigures: {
            completed: number;
            entered: number;
            messages: components["schemas"]["MessageFigures"];
            name: string | null;
            node: string;
            reached: number;
            type: string | null;
        };
        /** StepSelection */
        StepSelection: {
            /**
             * @description Needed in order to act on the whole project.
             * @default false
             */
            all?: boolean;
            attention?: boolean | null;
            key?: (string | number) | null;
            /** @description Only the steps of this node. */
            node?: (string | number) | null;
            parentId?: string | null;
            status?: components["schemas"]["RunStatus"] | null;
            subject?: (string | number) | null;
            workflowId?: (string | number) | null;
        };
        /**
         * StepStatus
         * @enum {unknown}
         */
        StepStatus: "aborted" | "completed" | "failed" | "running" | "scheduled" | "skipped" | "uncertain" | "waiting";
        /** StepTrial */
        StepTrial: {
            message: string | null;
            ok: boolean;
        };
        /** StepView */
        StepView: {
            attempts: number;
            dueAt: string | null;
            endedAt: string | null;
            error: components["schemas"]["Failure"] | null;
            id: string;
            input: Json;
            log: components["schemas"]["LogEntry"][];
            loop: number[];
            node: string;
            output: Json;
            startedAt: string;
            status: components["schemas"]["StepStatus"];
        };
        /** StoryInput */
        StoryInput: {
            expression: string;
            path: (string | number)[];
            shape: components["schemas"]["Shape"];
        };
        /** Subjects */
        Subjects: {
            ids: (string | number)[];
        };
        /** Tally */
        Tally: {
            isAll: boolean;
            nodes: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            runs: number;
        };
        /** TaskAnswer */
        TaskAnswer: {
            /** @description Whom an administrator is acting for. */
            assignee?: (string | number) | null;
            comment?: string | null;
            /** @description For an approval. */
            decision?: ("approve" | "reject") | null;
            node: string;
            /** @description Whose task it is, if several are open. */
            subject?: (string | number) | null;
            /** @description For a manual task: the answers, by field. */
            values?: JsonObject | null;
        };
        /** TaskView */
        TaskView: {
            answers: components["schemas"]["Answer"][];
            assignees: string[];
            closedAt: string | null;
            createdAt: string;
            details: string | null;
            dueAt: string | null;
            fields: components["schemas"]["FormFieldView"][];
            id: string;
            node: string;
            reason: ("moved" | "run_ended" | "timeout") | null;
            /** @enum {unknown} */
            rule: "all" | "any";
            runId: string;
            /** @enum {unknown} */
            status: "cancelled" | "done" | "open";
            subject: string | null;
            title: string;
            /** @enum {unknown} */
            type: "approval" | "manual";
            waitingFor: string[];
            workflowId: string;
        };
        /**
         * Telegram
         * @description A Telegram bot. It can write to those who have started it, and to the channels that it administers.
         */
        Telegram: {
            baseUrl?: string;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @description From BotFather. */
            token: string;
            /** @constant */
            type: "telegram";
            /** @description 16 or more letters and digits. Give `setWebhook` the same as `secret_token`. */
            webhookSecret?: string | null;
        };
        /** TemplateView */
        TemplateView: {
            description: string;
            document: components["schemas"]["WorkflowDocument"];
            id: string;
            name: string;
        };
        /** ThreadItem */
        ThreadItem: {
            at: string;
            by: string | null;
            id: string;
            /** @enum {unknown} */
            kind: "assigned" | "closed" | "handed_over" | "hidden_message" | "message" | "note" | "reopened";
            message: components["schemas"]["MessageView"] | null;
            text: string | null;
        };
        /**
         * TimelineEntry
         * @description An entry's `kind` says which it is.
         */
        TimelineEntry: components["schemas"]["EventEntry"] | components["schemas"]["RunEntry"] | components["schemas"]["MessageEntry"] | components["schemas"]["SkipEntry"];
        /** TimelineStep */
        TimelineStep: {
            at: string;
            attempts: number;
            dueAt: string | null;
            endedAt: string | null;
            error: components["schemas"]["Failure"] | null;
            id: string;
            input: Json;
            log: components["schemas"]["LogEntry"][];
            loop: number[];
            message: components["schemas"]["SimulatedMessage"] | null;
            node: string;
            output: Json;
            runId: string;
            startedAt: string;
            status: components["schemas"]["StepStatus"];
            subject: string | null;
            type: string;
            workflowId: string;
        };
        /** ToolCall */
        ToolCall: {
            arguments?: JsonObject;
            chatbotId?: (string | number) | null;
            /** @description A call that repeats one within 30 days starts nothing new, and gives the first one's runs. */
            id?: (string | number) | null;
            subject?: (string | number) | null;
        };
        /** ToolCue */
        ToolCue: {
            arguments?: JsonObject;
            chatbotId?: (string | number) | null;
            /** @description A call that repeats one within 30 days starts nothing new, and gives the first one's runs. */
            id?: (string | number) | null;
            name: string | number;
            subject?: (string | number) | null;
        };
        /** ToolView */
        ToolView: {
            description: string;
            name: string;
            parameters: JsonObject;
        };
        /**
         * Topic
         * @description A kind of message, which a person can leave while they go on getting the others.
         */
        Topic: {
            /** @description At most so many messages to one person, over all workflows and channels, such as `1/1d` or `[1/1d, 3/7d]`. */
            cap?: (string[] | string) | null;
            /**
             * @description Whether its messages still go to someone who has stopped promotions.
             * @default false
             */
            essential?: boolean;
            /** @description If it is given, it must be the id in the URL. */
            id?: string;
            /** @description What recipients see on the page to unsubscribe. By default they see the id. */
            name?: string | null;
        };
        /** TopicView */
        TopicView: {
            cap: string | string[] | null;
            essential: boolean;
            id: string;
            name: string | null;
        };
        /** Trial */
        Trial: {
            /** @description An address to send a short message to, whatever the connection's pace. Without it nothing is sent. */
            to?: (string | number) | null;
        };
        /** TrialResult */
        TrialResult: {
            code: string | null;
            message: string | null;
            ok: boolean;
        };
        /** TriggerChanges */
        TriggerChanges: {
            /** @description Laid over the present one. Null takes a field away. */
            config?: JsonObject | null;
            isActive?: boolean | null;
            /** @description False has a schedule that an upgrade kept in UTC follow the project's zone from now on. */
            keepsUtc?: false | null;
        };
        /** TriggerView */
        TriggerView: {
            config: JsonObject;
            covers: string[];
            executionCount: number;
            formUrl: string | null;
            id: string;
            isActive: boolean;
            keepsUtc: boolean;
            lastTriggeredAt: string | null;
            nextRunAt: string | null;
            node: string | null;
            problem: string | null;
            /** @enum {unknown} */
            state: "active" | "exhausted" | "invalid" | "paused";
            timezone: string | null;
            type: string;
            webhookUrl: string | null;
            workflowId: string;
        };
        /**
         * Twilio
         * @description SMS through Twilio.
         */
        Twilio: {
            accountSid: string;
            authToken: string;
            baseUrl?: string;
            /** @description A number such as +15551230000, a sender's name, or the SID of a Messaging Service. */
            from: string;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @constant */
            type: "twilio";
        };
        /** TypedPhone */
        TypedPhone: {
            phone: string | number;
        };
        /**
         * UnconvertedRecordValue
         * @description A stored value that does not have its field's type, or that points to nothing, and is kept as it is.
         */
        UnconvertedRecordValue: {
            field: string;
            message: string;
            recordId: string;
            value: Json;
        };
        /**
         * UnconvertedValue
         * @description A stored value that does not have its field's type, and is kept as it is.
         */
        UnconvertedValue: {
            field: string;
            memberId: string;
            message: string;
            value: Json;
        };
        /** UndeliveredCue */
        UndeliveredCue: {
            channel?: ("email" | "whatsapp" | "sms" | "telegram") | null;
            code?: string | number;
            /** @description Whose last message it is. By default, anyone's. */
            subject?: (string | number) | null;
        };
        /**
         * Undone
         * @description Counts the import's rows by what became of them.
         */
        Undone: {
            /** @default 0 */
            kept: number;
            /** @default 0 */
            removed: number;
            /** @default 0 */
            restored: number;
        };
        /**
         * Unknown
         * @description Something that a forecast or a replay could not know, and what it went by instead.
         */
        Unknown: {
            /** @enum {unknown} */
            code: "deleted_history" | "earlier_values" | "erased_members" | "other_request" | "outage" | "outside_reply" | "paused" | "staff_conversation" | "thinned_events" | "unused_answers";
            /** @default null */
            count: number | null;
            message: string;
            /** @default null */
            node: string | null;
            /** @default null */
            workflowId: string | null;
        };
        /**
         * UserChanges
         * @description Only the fields that are given change.
         */
        UserChanges: {
            /** Format: email */
            email?: string;
            /** @description Names by which tasks and notifications can be addressed, such as `finance`. */
            groups?: string[];
            /** @description Of their app and their mail. Null follows the project's. */
            language?: ("en" | "pt-BR") | null;
            /** @default  */
            name?: string;
            /**
             * @default viewer
             * @enum {string}
             */
            role?: "reception" | "viewer" | "editor" | "admin";
        };
        /** UserView */
        UserView: {
            createdAt: string;
            email: string;
            groups: string[];
            hasPassword: boolean;
            id: string;
            language: ("en" | "pt-BR") | null;
            name: string;
            /** @enum {unknown} */
            role: "admin" | "editor" | "reception" | "viewer";
        };
        /** VersionFigures */
        VersionFigures: {
            entered: number;
            funnel: components["schemas"]["StepFigures"][];
            messages: components["schemas"]["MessageFigures"];
            open: number;
            rate: number | null;
            reached: number;
            unmeasured: number;
            version: number;
        };
        /** VersionRuns */
        VersionRuns: {
            runs: number;
            version: number;
        };
        /** VersionView */
        VersionView: {
            document: components["schemas"]["WorkflowDocument"];
            savedAt: string;
            version: number;
        };
        /** WebhookCue */
        WebhookCue: {
            body?: Json;
            headers?: {
                [key: string]: string;
            };
            /** @description Needed only if the workflow has several webhooks. */
            node?: string | null;
            /** @default  */
            path?: string;
            query?: {
                [key: string]: string;
            };
        };
        /**
         * WebhookHmac
         * @description Checks an HMAC of the body, which the provider sends in a header.
         */
        WebhookHmac: {
            /**
             * @default sha256
             * @enum {string}
             */
            algorithm?: "sha256" | "sha512" | "sha1";
            /**
             * @default hex
             * @enum {string}
             */
            encoding?: "hex" | "base64";
            /** @description It may hold several signatures, of which one must match. */
            header: string;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /**
             * @description What comes just before a signature, such as `sha256=` or `v1=`.
             * @default
             */
            prefix?: string;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            secret: string;
            /**
             * @description What is signed. It ends with `{body}`, and may hold a `{timestamp}`, which must be within 5 minutes of now.
             * @default {body}
             */
            signs?: string;
            /** @description Where the timestamp is, in seconds. By default, after `t=` or `ts=` beside the signature. */
            timestampHeader?: string | null;
            /** @constant */
            type: "webhook_hmac";
        };
        /**
         * WebhookToken
         * @description Checks a fixed token, which the provider sends in a header or in the query.
         */
        WebhookToken: {
            /** @description The token may follow `Bearer`. */
            header?: string;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description The query parameter that holds it, in place of a header. */
            query?: string | null;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            token: string;
            /** @constant */
            type: "webhook_token";
        };
        /** WeekFigures */
        WeekFigures: {
            entered: number;
            funnel: components["schemas"]["StepFigures"][];
            messages: components["schemas"]["MessageFigures"];
            open: number;
            rate: number | null;
            reached: number;
            unmeasured: number;
            week: string;
        };
        /**
         * WeeksRule
         * @description Some weekdays, every so many weeks, at one time.
         */
        WeeksRule: {
            /** @description A date whose day, week or month is one of those that fire. It sets the phase, and is not a start date. */
            anchor?: string | null;
            /**
             * @description Fires when the weeks since the anchor's, or else since 1969-12-29, divide by this. Weeks start on Monday.
             * @default 1
             */
            every?: number;
            /** @description The hour of the day, in the schedule's zone. */
            hour?: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "weeks";
            /** @description The minute of the hour. */
            minute?: number;
            /** @description From 0, Sunday, to 6, Saturday. */
            weekdays?: number[];
        };
        /**
         * WhatsappCloud
         * @description WhatsApp through Meta's Cloud API.
         */
        WhatsappCloud: {
            accessToken: string;
            /** @description Checks the signature of the webhook. Without it no replies or failures come in. */
            appSecret?: string | null;
            baseUrl?: string;
            /** @description When actions may go out, such as `08:00-21:00`, in the member's zone or else the project's. */
            hours?: string | null;
            /** @description Meta's id for the number, which is not the number itself. */
            phoneNumberId: string;
            /** @description At most so many actions in any window, such as `[20/s, 2000/24h]`. */
            rate?: string[] | string;
            /** @constant */
            type: "whatsapp_cloud";
            /** @description Any text. Give Meta the same with the webhook's URL. */
            verifyToken?: string | null;
        };
        /**
         * WhatsappTemplate
         * @description A template that Meta has approved.
         */
        WhatsappTemplate: {
            buttons?: components["schemas"]["Button"][];
            /** @description The same for a header of text. */
            header?: (Json[] | JsonObject | string) | null;
            /** @description By default `pt_BR` or `en_US`, to go with the project's locale. */
            language?: (string | number) | null;
            /** Format: template */
            name: string | number;
            /** @description For its body: a list, or an object if they have names. Line breaks in them become spaces. */
            parameters?: (Json[] | JsonObject | string) | null;
        };
        /** WhatsappTemplateView */
        WhatsappTemplateView: {
            buttons: components["schemas"]["ButtonView"][];
            header: string[] | {
                [key: string]: string;
            };
            language: string;
            name: string;
            parameters: string[] | {
                [key: string]: string;
            };
        };
        /**
         * Window
         * @description Meta delivers free text only for 24 hours after the person's latest message.
         */
        Window: {
            closesAt: string | null;
            isOpen: boolean;
            templates: components["schemas"]["Pickable"][];
        };
        /**
         * WorkflowDocument
         * @description /workflow.schema.json describes a workflow's document.
         */
        WorkflowDocument: WorkflowDocument;
        /** WorkflowReport */
        WorkflowReport: {
            byVersion: components["schemas"]["VersionFigures"][];
            byWeek: components["schemas"]["WeekFigures"][];
            entered: number;
            experiments: components["schemas"]["ExperimentFigures"][];
            funnel: components["schemas"]["StepFigures"][];
            goal: components["schemas"]["GoalView"] | null;
            messages: components["schemas"]["MessageFigures"];
            open: number;
            rate: number | null;
            reached: number;
            unmeasured: number;
            workflowId: string;
        };
        /** WorkflowView */
        WorkflowView: {
            document: components["schemas"]["WorkflowDocument"];
            id: string;
            /** @default null */
            pausedAt?: string | null;
            runCount: number;
            savedAt: string;
            version: number;
            /** @default null */
            warnings?: components["schemas"]["Problem"][] | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    show_app: {
        parameters: {
            query?: {
                lang?: string | null;
                receipt?: string;
            };
            header?: never;
            path: {
                project: string;
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    submit_app: {
        parameters: {
            query?: {
                lang?: string | null;
            };
            header?: never;
            path: {
                project: string;
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/x-www-form-urlencoded": JsonObject;
                "multipart/form-data": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    run_app: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same input gives the first run. Make it random, like a UUID */
                "idempotency-key"?: string | null;
            };
            path: {
                project: string;
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AppCall"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Result"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_app_result: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                slug: string;
                receipt: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Result"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    show_form: {
        parameters: {
            query?: {
                lang?: string | null;
                sent?: string;
            };
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    submit_form: {
        parameters: {
            query?: {
                lang?: string | null;
            };
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/x-www-form-urlencoded": JsonObject;
                "multipart/form-data": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Health"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    serve_mcp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_readiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Health"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    attempt_action: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewAction"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Accepted"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    offer_to_answer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    answer_by_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    check_app: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Publication"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AppCheck"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_apps: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AppView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_app: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AppView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    publish_app: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Publication"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AppView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    withdraw_app: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AppView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_attendance: {
        parameters: {
            query: {
                event: string;
                day: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Attendee_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    mark_attendance: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Attendance"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Attendee"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_attended_events: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AttendedEvent"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    import_attendance: {
        parameters: {
            query?: {
                /** @description For the rows that name none. */
                event?: string | null;
                /** @description For the rows that have none. */
                day?: string | null;
                dateOrder?: ("day/month/year" | "month/day/year" | "year/month/day") | null;
                /** @description Reports what would happen. */
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "text/csv": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AttendanceReport"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    receive_newcomer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Newcomer"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Arrival"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_people_to_tick: {
        parameters: {
            query?: {
                q?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Attendee_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_concerns: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Concern_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_audit_entries: {
        parameters: {
            query?: {
                actor?: string | null;
                action?: string | null;
                target?: string | null;
                /** @description The id of a member who was deleted. */
                member?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_AuditEntry_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_broadcasts: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_BroadcastSummary_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_broadcast: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewBroadcast"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["BroadcastView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    preview_broadcast: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewBroadcast"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Forecast"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    send_test_broadcast: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BroadcastTest"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["BroadcastView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_broadcast: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["BroadcastView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    explain_recipient: {
        parameters: {
            query: {
                subject: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RecipientView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    pause_broadcast: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["BroadcastView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_recipients: {
        parameters: {
            query?: {
                status?: ("held" | "sent" | "delivered" | "read" | "failed" | "skipped") | null;
                reason?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RecipientView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    resume_broadcast: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["BroadcastView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    stop_broadcast: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["BroadcastView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    call_back: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "*/*": Json;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Receipt"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_clock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ClockView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    move_clock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Move"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ClockView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    accept_clock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ClockView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_collections: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_CollectionView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_collection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CollectionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_collection: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: {
                /** @description The ETag that the edit began from; 0 for a new one */
                "if-match"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Collection"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CollectionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_collection: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CollectionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_records: {
        parameters: {
            query?: {
                /** @description JSON, like {"all": [{"field", "op", "value"}]}. */
                filter?: string | null;
                /** @description Only this member's records. */
                member?: string | null;
                /** @description A field, or -field for the greatest first. */
                sort?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RecordCount"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_record_imports: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PastImport_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    undo_record_import: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                past: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Undone"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_records: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
                /** @description JSON, like {"all": [{"field", "op", "value"}]}. */
                filter?: string | null;
                /** @description Only this member's records. */
                member?: string | null;
                /** @description A field, or -field for the greatest first. */
                sort?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_CollectionRecord_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CollectionRecord"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    export_records: {
        parameters: {
            query?: {
                /** @description Has labels for headers, and values as the project's people write them. */
                readable?: boolean;
                /** @description JSON, like {"all": [{"field", "op", "value"}]}. */
                filter?: string | null;
                /** @description Only this member's records. */
                member?: string | null;
                /** @description A field, or -field for the greatest first. */
                sort?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    import_records: {
        parameters: {
            query?: {
                /** @description A field by which a row with no id finds its record. */
                matchBy?: string[] | null;
                /** @description What to do with the rows among `doubts`. */
                editedRows?: ("update" | "add") | null;
                /** @description Reports what would happen. */
                dryRun?: boolean;
                /** @description Lets workflows start. */
                publishEvents?: boolean;
                /** @description A JSON object of header to field; null leaves a column out. */
                mapping?: string;
                sheet?: string | null;
                /** @description For the columns whose dates do not show their order. */
                dateOrder?: ("day/month/year" | "month/day/year" | "year/month/day") | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "text/csv": string;
                "text/vcard": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RecordImportReport"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CollectionRecord"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                record: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CollectionRecord"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    update_record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                record: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CollectionRecord"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_unconverted_record_values: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UnconvertedRecordValue"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_connection_types: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ConnectionType_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_connections: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ConnectionView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_connection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConnectionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_connection: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Evolution"] | components["schemas"]["GoogleSheets"] | components["schemas"]["Http"] | components["schemas"]["MercadoPago"] | components["schemas"]["OAuth2"] | components["schemas"]["Smtp"] | components["schemas"]["StandardWebhooks"] | components["schemas"]["Telegram"] | components["schemas"]["Twilio"] | components["schemas"]["WebhookHmac"] | components["schemas"]["WebhookToken"] | components["schemas"]["WhatsappCloud"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConnectionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_connection: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConnectionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    update_connection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConnectionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SignIn"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    begin_sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["BegunSignIn"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    test_connection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Trial"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TrialResult"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_consent: {
        parameters: {
            query: {
                subject: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConsentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    change_consent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ConsentRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConsentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_consent_history: {
        parameters: {
            query: {
                subject: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ConsentChangeView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_conversations: {
        parameters: {
            query?: {
                status?: ("open" | "closed") | null;
                subject?: string | null;
                waiting?: boolean | null;
                mine?: boolean;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ConversationView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_conversation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConversationDetails"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    change_conversation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ConversationChanges"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConversationView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_conversation_messages: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ThreadItem_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    reply_in_conversation: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewReply"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["QueuedReply"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    add_conversation_note: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewNote"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ConversationView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_states: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                country: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_CountryState_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    export_definitions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["DefinitionView"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    apply_definitions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Definitions"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AppliedDefinition"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    download_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    probe_download: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_enrolments: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_EnrolmentView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_enrolment: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewEnrolment"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["EnrolmentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_enrolment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["EnrolmentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    stop_enrolment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["EnrolmentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_events: {
        parameters: {
            query?: {
                name?: string | null;
                subject?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_EventView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    publish_events: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewEvent"] | components["schemas"]["NewEvent"][];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Accepted"] | components["schemas"]["Accepted"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    upload_file: {
        parameters: {
            query?: {
                name?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "*/*": Json;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["File"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_file_usage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["FileUsage"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["LinkedFile"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_file_content: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_forecast: {
        parameters: {
            query?: {
                /** @description How far to look ahead. */
                period?: string;
                /** @description The id of a member. */
                subject?: string | null;
                workflowId?: string | null;
                /** @description Lists only the messages of that day. */
                date?: string | null;
                /** @description How many messages to list. */
                limit?: number;
                /** @description As if all that is paused were resumed now. */
                resumed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["MessageForecast"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_imports: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_PastImport_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    undo_import: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Undone"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    greet_provider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                connection: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    receive_from_provider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                project: string;
                connection: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_inbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["InboxCounts"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_keys: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_KeyView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["KeyView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    revoke_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["KeyView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_duplicate_members: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Duplicates_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_member_fields: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: string[];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    find_lookalikes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Lookalikes"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    name_members: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Subjects"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            [key: string]: string;
                        };
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    search_members: {
        parameters: {
            query?: {
                q?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Member_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_members: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Member_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_member: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    email?: string | null;
                    id?: string | null;
                    name?: string | null;
                    optedOut?: ("email" | "whatsapp" | "sms" | "telegram")[] | null;
                    phone?: string | null;
                    telegram?: string | null;
                    timezone?: string | null;
                } & JsonObject;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    export_members: {
        parameters: {
            query?: {
                segment?: string | null;
                /** @description Has labels for headers, and values as the project's people write them. */
                readable?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    import_members: {
        parameters: {
            query?: {
                /** @description A JSON object of row in doubt to member; null is a new one. */
                decisions?: string;
                /** @description Reports what would happen. */
                dryRun?: boolean;
                /** @description Lets workflows start. */
                publishEvents?: boolean;
                /** @description A JSON object of header to field; null leaves a column out. */
                mapping?: string;
                sheet?: string | null;
                /** @description For the columns whose dates do not show their order. */
                dateOrder?: ("day/month/year" | "month/day/year" | "year/month/day") | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "text/csv": string;
                "text/vcard": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ImportReport"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_member: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_member: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    update_member: {
        parameters: {
            query?: {
                /** @description From GET /v1/consent. No opt-out that was heard since is lifted. Without it, only those that the same caller entered are. */
                consentVersion?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    email?: string | null;
                    id?: string | null;
                    name?: string | null;
                    optedOut?: ("email" | "whatsapp" | "sms" | "telegram")[] | null;
                    phone?: string | null;
                    telegram?: string | null;
                    timezone?: string | null;
                } & JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    merge_members: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Merge"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_messages: {
        parameters: {
            query?: {
                /** @description The id of a member. */
                subject?: string | null;
                workflowId?: string | null;
                runId?: string | null;
                status?: ("held" | "sent" | "delivered" | "read" | "failed" | "skipped") | null;
                reason?: string | null;
                direction?: ("in" | "out") | null;
                channel?: ("email" | "whatsapp" | "sms" | "telegram") | null;
                purpose?: ("workflow" | "broadcast" | "reply" | "staff" | "test") | null;
                topic?: string | null;
                /** @description Only those queued or received from this instant on. */
                since?: string | null;
                /** @description Only those queued or received before this instant. */
                until?: string | null;
                /** @description Leaves out those in whose place another channel was tried. */
                final?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["MessageTally"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_message_templates: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_MessageTemplateView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_message_template: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["MessageTemplateView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_message_template: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: {
                /** @description The ETag that the edit began from; 0 for a new one */
                "if-match"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MessageTemplate"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["MessageTemplateView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_message_template: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["MessageTemplateView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_messages: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
                /** @description The id of a member. */
                subject?: string | null;
                workflowId?: string | null;
                runId?: string | null;
                status?: ("held" | "sent" | "delivered" | "read" | "failed" | "skipped") | null;
                reason?: string | null;
                direction?: ("in" | "out") | null;
                channel?: ("email" | "whatsapp" | "sms" | "telegram") | null;
                purpose?: ("workflow" | "broadcast" | "reply" | "staff" | "test") | null;
                topic?: string | null;
                /** @description Only those queued or received from this instant on. */
                since?: string | null;
                /** @description Only those queued or received before this instant. */
                until?: string | null;
                /** @description Leaves out those in whose place another channel was tried. */
                final?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_MessageView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    preview_message: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Draft"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Rendered"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_node_types: {
        parameters: {
            query?: {
                locale?: ("en" | "pt-BR") | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_NodeType_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_notifications: {
        parameters: {
            query?: {
                mine?: boolean;
                read?: boolean | null;
                tasks?: boolean;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_NotificationView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    mark_all_notifications_read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Empty"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    mark_notification_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["NotificationView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    choose_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PasswordByLink"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SessionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    check_phone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TypedPhone"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CheckedPhone"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_project: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ProjectView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    change_project: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ProjectChanges"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ChangedProject"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_restore: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["HoldView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_held_actions: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_HeldAction_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_held_actions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["HeldCount"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    release_held_actions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Choice"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["HoldView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_runs: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
                workflowId?: string | null;
                status?: components["schemas"]["RunStatus"] | null;
                subject?: string | null;
                key?: string | null;
                parentId?: string | null;
                attention?: boolean | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_RunView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_runs_over_time: {
        parameters: {
            query?: {
                workflowId?: string;
                period?: "24h" | "7d" | "30d" | "90d";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunsOverTime"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    cancel_runs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RunSelection"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Counts"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    end_waits: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StepSelection"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Counts"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    resolve_steps: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ResolveAll"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Counts"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    retry_runs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RetryAll"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Retried"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    cancel_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    dismiss_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_run_document: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowDocument"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    outline_run: {
        parameters: {
            query?: {
                /** @description Only this pass of the outermost loops, from 0 */
                index?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["NodeOutline"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_node_steps: {
        parameters: {
            query?: {
                /** @description Only this pass of the outermost loops, from 0 */
                index?: number | null;
                status?: components["schemas"]["StepStatus"] | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
                node: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_NodeStep_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    retry_run: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Retry"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RetriedRun"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_steps: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_StepView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    end_wait: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                stepId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["StepView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    resolve_step: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                stepId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Resolve"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["StepView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    preview_schedule: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PreviewQuery"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["PreviewView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_segments: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SegmentView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_unsaved_segment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Segment"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Census"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_segment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SegmentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_segment: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that the edit began from; 0 for a new one */
                "if-match"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Segment"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SegmentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_segment: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SegmentView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_segment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Census"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_segment_members: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Member_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_sending: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SendingView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    pause_sending: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SendingView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    resume_sending: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SendingView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SessionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    log_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Login"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SessionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    log_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Empty"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    change_own_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SessionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    change_own_user: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OwnChanges"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    set_up: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Setup"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SessionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_shapes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ShapesQuestion"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Shapes"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_sheet_names: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SheetQuestion"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SheetNames"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    enter_by_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    finish_sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SignInCode"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SignIn"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    simulate_workflow: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewSimulation"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Simulation"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_tasks: {
        parameters: {
            query?: {
                assignee?: string;
                mine?: boolean;
                limit?: number;
                cursor?: string | null;
                status?: ("open" | "done" | "cancelled") | null;
                type?: ("manual" | "approval") | null;
                workflowId?: string | null;
                runId?: string | null;
                subject?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TaskView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_task: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TaskView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    complete_task: {
        parameters: {
            query?: {
                locale?: ("en" | "pt-BR") | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Completion"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TaskView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_templates: {
        parameters: {
            query?: {
                locale?: ("en" | "pt-BR") | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TemplateView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_template: {
        parameters: {
            query?: {
                locale?: ("en" | "pt-BR") | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TemplateView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    install_template: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Install"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_timeline: {
        parameters: {
            query: {
                subject: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TimelineEntry_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_tools: {
        parameters: {
            query?: {
                format?: "functions" | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_ToolView_"] | components["schemas"]["Page_FunctionView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_tool: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ToolView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_tool: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that the edit began from; 0 for a new one */
                "if-match"?: string | null;
            };
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewTool"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ToolView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_tool: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ToolView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    call_tool: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ToolCall"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Called"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_topics: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TopicView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_topic: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TopicView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_topic: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that the edit began from; 0 for a new one */
                "if-match"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Topic"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TopicView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_topic: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TopicView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_unconverted_values: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UnconvertedValue"][];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    offer_to_unsubscribe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    unsubscribe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_users: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_UserView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_user: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewUser"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_user: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    remove_user: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    change_user: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UserChanges"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UserView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_password_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["LinkView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    check_webhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    call_webhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "*/*": Json;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunView"] | components["schemas"]["DeletedRun"] | null;
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    probe_webhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    check_webhook_at_path: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
                path: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    call_webhook_at_path: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
                path: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "*/*": Json;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunView"] | components["schemas"]["DeletedRun"] | null;
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    probe_webhook_at_path: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
                path: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_triggers: {
        parameters: {
            query?: {
                type?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TriggerView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    create_trigger: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewTrigger"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TriggerView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TriggerView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    change_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TriggerChanges"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TriggerView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    press_trigger: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Press"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    rotate_trigger: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["TriggerView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_workflows: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_WorkflowView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    check_workflow: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
                "application/yaml": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Checked"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    import_workflow: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: {
                /** @description The version that the edit began from; 0 for a new workflow */
                "if-match"?: string | null;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
                "application/yaml": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_workflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_workflow: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: {
                /** @description The version that the edit began from; 0 for a new workflow */
                "if-match"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": JsonObject;
                "application/yaml": JsonObject;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_workflow: {
        parameters: {
            query?: {
                /** @description Go ahead though it is in use, and let what needs it fail */
                force?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_runs_behind: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunsBehind"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    explain_subject: {
        parameters: {
            query: {
                subject: string;
                locale?: ("en" | "pt-BR") | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Explanation"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    migrate_runs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Migration"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Migrated"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    count_runs_by_node: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["NodeCounts"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_opening: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OpeningQuestion"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Opening"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    pause_workflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    replay_workflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewReplay"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Replay"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_workflow_report: {
        parameters: {
            query?: {
                /** @description Only the runs of the last weeks, this one included */
                weeks?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowReport"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    export_workflow_report: {
        parameters: {
            query?: {
                /** @description Only the runs of the last weeks, this one included */
                weeks?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    resume_workflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["WorkflowView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    start_run: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gives what the first made */
                "idempotency-key"?: string | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewRun"];
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["RunView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    save_sample: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                node: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewSample"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SampleView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    delete_sample: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                node: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: null;
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    listen_for_sample: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                node: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Listening"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    try_http_step: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                node: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Drawing"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["StepTrial"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_skips: {
        parameters: {
            query?: {
                subject?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_SkipView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_workflow_triggers: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_TriggerView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    list_versions: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_VersionView_"];
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                version: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["VersionView"];
                    };
                };
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
    get_workflow_schema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An error */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorReply"];
                };
            };
        };
    };
}
