"""Classes for writing workflows in Python. bin/write-sdk-nodes makes this file from the server's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from compasso.sdk.models import Json
from compasso.sdk.parts import Graph, Node, Part, Port


@dataclass(kw_only=True, eq=False)
class Retry(Part):
    attempts: int | None = None
    """In all, the first included. By default `5`."""
    delay: str | int | None = None
    """Before the second attempt. It doubles each time."""


@dataclass(kw_only=True, eq=False)
class Position(Part):
    x: float
    y: float


@dataclass(kw_only=True, eq=False)
class _Node(Node):
    name: str | None = None
    position: Position | None = None


@dataclass(kw_only=True, eq=False)
class _Fallible(_Node):
    on_error: Port | None = None
    """Taken if the node fails. The run can then still complete."""


@dataclass(kw_only=True, eq=False)
class _Chained(_Node):
    next: Port | None = None


@dataclass(kw_only=True, eq=False)
class _Action(_Fallible, _Chained):
    after: str | int | None = None
    """Not before this long after the run was triggered."""
    expires: str | None = None
    """Skipped from this instant on."""


@dataclass(kw_only=True, eq=False)
class _OutsideAction(_Action):
    timeout: str | int | None = None
    """For one attempt."""
    retry: Retry | None = None
    if_uncertain: Literal["retry", "continue", "ask"] | None = None
    """What to do when it may have been done. By default `retry` if it is safe to repeat, else `ask`."""
    urgent: bool | None = None
    """Goes out whatever the connection's hours and however late it is, ahead of the connection's backlog. By
    default `False`.
    """


@dataclass(kw_only=True, eq=False)
class _Performed(_OutsideAction):
    pass


@dataclass(kw_only=True, eq=False)
class Agent(_Performed):
    """Talks with a person through an OpenAI-compatible model, which may call tools. It hands over if it cannot go
    on.

    The output has the `outcome` (`finished`, `handed_over` or `timed_out`), its `reason`, and each of the
    `calls`.
    """

    type = "agent"
    timeout: str | int | None = None
    """How long it waits for each of the person's messages. By default 30 minutes."""
    retry: Retry | None = None
    """For each call to the model. By default 3 attempts, with 2 seconds before the second."""
    channel: Literal["email", "whatsapp", "sms", "telegram"] | None = None
    """By default the one whose message started the run, or that the run last used, or the member's first."""
    assignee: str | None = None
    """The e-mail address, role or group that is told. By default `reception`, or else the administrators."""
    connection: str | int
    """An HTTP connection, whose `baseUrl` is what comes before `/chat/completions`."""
    instructions: str | float
    """What the model is told before the conversation. It knows of the member only what this says."""
    model: str | int | None = None
    """Most services require it."""
    tools: Sequence[str] | None = None
    """The names of the registered tools that it may call."""
    sees_pictures: bool | None = None
    """Sends the model the pictures that the person sends. Otherwise it is only told of them. By default `False`."""
    transcription_model: str | int | None = None
    """The model of the same service that transcribes voice notes. With none, the agent is only told of them."""
    max_turns: int | None = None
    """The most calls to the model. By default `30`."""
    max_tokens: int | None = None
    """The most tokens, in and out, of all those calls together. By default `200000`."""
    hand_over_text: str | float | None = None
    """What the person is sent when it hands over. By default, that someone on the team will answer."""
    on_hand_over: Port | None = None
    """Taken once staff have the conversation. A `hand_over` there waits until they close it."""
    on_timeout: Port | None = None
    """Taken when the person has stopped writing."""


@dataclass(kw_only=True, eq=False)
class _SheetAction(_Performed):
    connection: str | int | None = None
    """By default the project's first connection to Google Sheets."""
    spreadsheet: str
    """Its link or its id."""
    sheet: str | float | None = None
    """The name of a tab. By default the one that the link names, or else the first that is not hidden."""


@dataclass(kw_only=True, eq=False)
class AppendSheetRow(_SheetAction):
    """Adds a row to a Google sheet, below its last."""

    type = "append_sheet_row"
    values: Mapping[str, Json] | str
    """The header of each column, with its value."""


@dataclass(kw_only=True, eq=False)
class _AnswerWait(_Fallible, _Chained):
    timeout: str | int | None = None
    """A duration, or `3 business days`, which ends at the time of day at which the wait began."""
    on_timeout: Port | None = None
    """Without it, a timeout ends the branch."""


@dataclass(kw_only=True, eq=False)
class _TaskNode(_AnswerWait):
    title: str | float | None = None
    """By default the node's name."""
    details: str | float | None = None
    """What the assignee needs to know in order to answer."""


@dataclass(kw_only=True, eq=False)
class Approval(_TaskNode):
    """Asks people to approve or reject, and takes `next` if they approve.

    The output has `answers` and, from the one that settled it, `decision`, `approved`, `comment`, `by` and
    `at`.
    """

    type = "approval"
    assignees: str | Sequence[Json]
    """E-mail addresses, roles or groups."""
    rule: Literal["any", "all"] | None = None
    """With `any` the first answer decides. With `all` everyone must approve, each user of a role or group
    included. By default `'any'`.
    """
    on_reject: Port | None = None
    """Taken on the first rejection. Without it, a rejection ends the branch."""


@dataclass(kw_only=True, eq=False)
class Choice(Part):
    label: str | float
    id: str | int
    to: Port | None = None
    """Without it, the node's `next`."""


@dataclass(kw_only=True, eq=False)
class Media(Part):
    """A file, or a public URL from which the provider fetches one. A file alone stands for `{file: ...}`."""

    file: str | Mapping[str, Json] | None = None
    url: str | float | None = None
    type: Literal["image", "video", "audio", "document"] | None = None
    """By default what suits the file, or `image` for a URL."""
    filename: str | float | None = None
    """What WhatsApp calls a document."""


@dataclass(kw_only=True, eq=False)
class Button(Part):
    """What one of a template's buttons leaves open."""

    type: Literal["url", "copy_code"] | None = None
    """By default `'url'`."""
    value: str
    """The end of its address, or the code that it copies."""
    index: int | None = None
    """Its place among all the template's buttons, from 0. By default, its place in this list."""


@dataclass(kw_only=True, eq=False)
class WhatsappTemplate(Part):
    """A template that Meta has approved."""

    name: str | int
    language: str | int | None = None
    """By default `pt_BR` or `en_US`, to go with the project's locale."""
    parameters: Sequence[Json] | Mapping[str, Json] | str | None = None
    """For its body: a list, or an object if they have names. Line breaks in them become spaces."""
    header: Sequence[Json] | Mapping[str, Json] | str | None = None
    """The same for a header of text."""
    buttons: Sequence[Button] | None = None


@dataclass(kw_only=True, eq=False)
class _Messaging(_Performed):
    text: str | float | None = None
    """With `media`, its caption."""
    subject: str | float | None = None
    html: str | float | None = None
    design: str | float | None = None
    """Headings, paragraphs, lists, pictures and buttons in plain HTML, from which both parts of an e-mail are
    made.
    """
    reply_to: str | float | None = None
    """The address that answers to an e-mail go to. By default the connection's."""
    attachments: Sequence[Json] | str | Mapping[str, Json] | None = None
    """For e-mail: a file, or a list of them."""
    media: Media | None = None
    """Not for e-mail. With `whatsappTemplate`, its header."""
    whatsapp_template: WhatsappTemplate | None = None
    """Meta's Cloud API sends this in place of `text` to someone who has not written in the last 24 hours."""
    channel: str | Sequence[Literal["email", "whatsapp", "sms", "telegram"]]
    """`email`, `whatsapp`, `sms` or `telegram`, or a list of them to try in order until one takes the message."""
    template: str | int | None = None
    """The id of a shared message template. It gives each part of the message that the node does not."""
    to: str | float | Sequence[Json] | None = None
    """One address or several, who each get a message. By default the member's, or that of whoever wrote to the
    run.
    """
    connection: str | int | None = None
    """By default, the channel's default connection. With several channels, it is for the one that it serves."""
    topic: str | int | None = None
    """The id of the topic that the message belongs to."""
    unsubscribe: bool | None = None
    """Whether an e-mail has the headers for one-click unsubscribe. In its text the link is `{{ unsubscribe_url
    }}`. By default `True`.
    """


@dataclass(kw_only=True, eq=False)
class Ask(_Messaging):
    """Asks one person a question, and waits for an answer that it understands. An address is asked one at a time.

    The output has the `answer`, which is a choice's id or the cleaned value, and the `text` that was written.
    """

    type = "ask"
    timeout: str | int | None = None
    """How long it waits for the answer, from when the question is sent. By default 7 days."""
    if_uncertain: Literal["retry", "continue", "ask"] | None = None
    """What to do when the question may have been sent. By default it waits for the answer."""
    choices: Sequence[Choice] | None = None
    """The answer is the `id` of one of these."""
    expect: Literal["text", "number", "date", "email", "phone", "cpf", "cnpj", "cep"] | None = None
    """In place of `choices`: the answer is a value of this kind, checked and cleaned."""
    ask_again: int | None = None
    """How many times it asks again when it does not understand. By default `2`."""
    hint: str | float | None = None
    """What it says before the question when it asks again. By default a sentence in the project's language."""
    on_unclear: Port | None = None
    """Taken when it has given up understanding. Without it, the message goes to staff and the branch ends."""
    on_timeout: Port | None = None
    """Taken when no answer came in time, or the question was skipped. Without it, that ends the branch."""


@dataclass(kw_only=True, eq=False)
class _Trigger(_Chained):
    when: str | bool | None = None
    """A run starts only if this holds."""
    subject: str | int | None = None
    """Who the run is about."""
    key: str | int | None = None
    """What the run is about, such as one order of the subject's."""


@dataclass(kw_only=True, eq=False)
class BeforeTrigger(_Trigger):
    """Runs just before an action is done through the API or the app. A run that does not complete vetoes it."""

    type = "before_trigger"
    action: str | int
    """`member.create`, `member.update`, `member.delete`, or a name of your own for `POST /v1/actions/NAME`."""


@dataclass(kw_only=True, eq=False)
class Condition(_Fallible):
    """Takes `then` or `else`."""

    type = "condition"
    if_: str | bool
    then: Port | None = None
    else_: Port | None = None


@dataclass(kw_only=True, eq=False)
class _MemberAction(_Action):
    member: str | int | None = None
    """The member's id. By default, the subject."""


@dataclass(kw_only=True, eq=False)
class CreateMember(_MemberAction):
    """Creates a member. With no id it takes the subject's, or a new one if the subject is a member already."""

    type = "create_member"
    set: Mapping[str, Json] | str | None = None


@dataclass(kw_only=True, eq=False)
class _RecordAction(_Action):
    collection: str
    """The id of the collection."""


@dataclass(kw_only=True, eq=False)
class _RecordChange(_RecordAction):
    pass


@dataclass(kw_only=True, eq=False)
class CreateRecord(_RecordChange):
    """Adds a record to a collection. Unless `set` says whose it is, it is the subject's. The output is the record."""

    type = "create_record"
    set: Mapping[str, Json] | str | None = None


@dataclass(kw_only=True, eq=False)
class _Timed(_Trigger):
    pass


@dataclass(kw_only=True, eq=False)
class DateTrigger(_Timed):
    """Starts a run for each member or record whose date comes. The payload is `field`, `value` and `date`."""

    type = "date_trigger"
    collection: str | None = None
    """The collection whose records hold the date. By default it is the members who do."""
    field: str | int
    """The field that holds the date, such as `birthday`."""
    offset: str | int | None = None
    """How long after the date, or before it with a minus sign: `-3d`, `-2h`."""
    at: str | None = None
    """The time of day, in the workflow's zone. By default 09:00, or the date's own time in a record or with hours."""
    yearly: bool | None = None
    """It comes round every year, as a birthday does. 29 February is the 28th in other years. By default `False`."""


@dataclass(kw_only=True, eq=False)
class DeleteMember(_MemberAction):
    """Deletes a member, ends their other runs and erases their data from history."""

    type = "delete_member"


@dataclass(kw_only=True, eq=False)
class _OneRecordChange(_RecordChange):
    record: str | int | None = None
    """The record's id. By default, that of the record which started the run."""


@dataclass(kw_only=True, eq=False)
class DeleteRecord(_OneRecordChange):
    """Deletes a record. The output is the record as it was."""

    type = "delete_record"


@dataclass(kw_only=True, eq=False)
class EmitEvent(_Action):
    """Publishes an event, which is how workflows chain."""

    type = "emit_event"
    event: str | int
    subject: str | int | None = None
    """By default the run's."""
    key: str | int | None = None
    """By default the run's, if the event is about the run's subject."""
    data: Mapping[str, Json] | str | None = None


@dataclass(kw_only=True, eq=False)
class End(_Fallible):
    """Ends the run now. Its other branches are skipped."""

    type = "end"
    status: Literal["completed", "failed"] | None = None
    """By default `completed`, unless another branch has failed."""
    output: Json = None
    """The run's result."""
    message: str | float | None = None
    """Why it failed."""


@dataclass(kw_only=True, eq=False)
class EventTrigger(_Trigger):
    """Starts a run when an event is published. The subject and key are by default the event's."""

    type = "event_trigger"
    event: str | int


@dataclass(kw_only=True, eq=False)
class Arm(Part):
    id: str | int
    weight: int | None = None
    """Its share is this, divided by the sum of all weights. At 0 the arm is closed. By default `50`."""
    to: Port | None = None


@dataclass(kw_only=True, eq=False)
class Experiment(_Node):
    """Takes one of its arms, by weight, and always the same one for one person. The workflow's report compares
    them.

    The output has the `arm`, whether it `isFirst` time that the person is here, and the `weights` in force.
    """

    type = "experiment"
    arms: Sequence[Arm]
    control: int | None = None
    """The weight of a group that takes no arm. Its `arm` is `control`. By default `0`."""


@dataclass(kw_only=True, eq=False)
class FindEvents(_Action):
    """Looks back over the events of one name, for a report.

    The output has their `count`, how many different `subjects` they were about, and the latest `events`, oldest
    first, each with `name`, `subject`, `key`, `data` and `at`.
    """

    type = "find_events"
    event: str | int
    subject: str | int | None = None
    """Only those about this subject. By default, those about anyone."""
    within: str | None = None
    """How far back it looks."""
    since: str | None = None
    """In place of `within`: the first date or instant that counts."""
    until: str | None = None
    """The first date or instant that is left out. By default it looks up to now."""
    limit: int | None = None
    """The most that are listed. The counts are of them all. By default `1000`."""


@dataclass(kw_only=True, eq=False)
class FindMember(_MemberAction):
    """Looks a member up by id, e-mail or phone. The output is null if there is none."""

    type = "find_member"
    email: str | float | None = None
    phone: str | float | None = None


@dataclass(kw_only=True, eq=False)
class FindMembersBySegment(_Action):
    """Finds who is in a segment. The output has their `count` and the `members`.

    The list stays as it was found, at any length. Each pass of a loop over it is about its member.
    """

    type = "find_members_by_segment"
    segment: str | int
    """The id of a saved segment."""


@dataclass(kw_only=True, eq=False)
class _RecordSearch(_RecordAction):
    where: Mapping[str, Json] | str | None = None
    """Fields, each with the value that it must have."""
    filter: Mapping[str, Json] | str | None = None
    """Conditions on the fields, as `{all: [{field, op, value}]}`."""
    everyone: bool | None = None
    """By default a run that has a subject sees only their records, unless `where` names another member. By default
    `False`.
    """


@dataclass(kw_only=True, eq=False)
class FindRecords(_RecordSearch):
    """Finds records. The output has their `count`, the `records` up to the limit, and the `first` of them or null."""

    type = "find_records"
    sort: str | int | None = None
    """A field, or `-field` for the greatest first. By default the id."""
    limit: int | None = None
    """How many to list. With none, the step fails if there are more than 1,000."""


@dataclass(kw_only=True, eq=False)
class _Loop(_Fallible, _Chained):
    items: Json
    """The list, which is frozen on entry."""
    each: Port
    """Where each pass starts."""
    while_: str | bool | None = None
    """Checked before each pass; the loop stops when it is false."""
    concurrency: int | None = None
    """How many passes may be live at once. By default 1, or 128 in a loop that only writes to each member."""
    stop_on_error: bool | None = None
    """Start no more passes after one fails. By default `False`."""
    collect: str | None = None
    """Evaluated at the end of each pass, for the output's `results`."""
    subject: str | int | None = None
    """The subject of each pass. In a loop over a segment it is that pass's member."""


@dataclass(kw_only=True, eq=False)
class ForEach(_Loop):
    """Runs the nodes after `each` once for every item of a list, waits included, then takes `next`."""

    type = "for_each"


@dataclass(kw_only=True, eq=False)
class FormField(Part):
    name: str | int
    """The key of its answer."""
    type: str | None = None
    """`text`, `long_text`, `number`, `boolean`, `date`, `email`, `phone`, `choice` or `file`."""
    label: str | None = None
    """What the person reads. By default the name."""
    required: bool | None = None
    """By default `False`."""
    options: Sequence[str | int] | None = None
    """What a `choice` offers, as it is written."""


@dataclass(kw_only=True, eq=False)
class FormTrigger(_Trigger):
    """Starts a run when its hosted form is submitted. The answers are the run's variables."""

    type = "form_trigger"
    fields: Sequence[FormField]
    title: str | None = None
    """The page's heading. By default the workflow's name."""
    description: str | None = None
    """Shown above the fields."""
    thanks: str | None = None
    """Shown once the form has been sent. It sees the answers, and no step."""
    access: Literal["public", "users"] | None = None
    """Who may use it: anyone with its address, or only the project's signed-in users. By default `'public'`."""
    rate_limit: str | None = None
    """The most submissions that one server takes. By default `'1000/1m'`."""


@dataclass(kw_only=True, eq=False)
class _Generation(_Performed):
    connection: str | int
    """An HTTP connection to an OpenAI-compatible service."""
    model: str | int | None = None
    """Most services require it."""
    options: Mapping[str, Json] | str | None = None
    """Other parameters of the service's, by its own names."""


@dataclass(kw_only=True, eq=False)
class GenerateImage(_Generation):
    """Has an OpenAI-compatible service draw a picture. The output is its `file`."""

    type = "generate_image"
    prompt: str | float
    size: str | int | None = None
    """The width and the height, such as `1024x1024`."""
    images: Sequence[Json] | str | Mapping[str, Json] | None = None
    """Pictures that it changes or draws on."""


@dataclass(kw_only=True, eq=False)
class GenerateSpeech(_Generation):
    """Has an OpenAI-compatible service read a text aloud. The output is its `file`."""

    type = "generate_speech"
    text: str | float
    voice: str | int
    instructions: str | float | None = None
    """How it should speak, for a model that takes that."""
    format: Literal["mp3", "opus", "aac", "flac", "wav"] | None = None
    """By default `'mp3'`."""


@dataclass(kw_only=True, eq=False)
class GenerateText(_Performed):
    """Asks an OpenAI-compatible service. The output is `text`, `model` and `usage`, and with `fields` also `data`.

    The text is a finished answer, without the reasoning that led to it. One that is cut short is an error.
    """

    type = "generate_text"
    connection: str | int
    """An HTTP connection, whose `baseUrl` is what comes before `/chat/completions`."""
    prompt: str | float
    system: str | float | None = None
    """Instructions that come before the prompt."""
    model: str | int | None = None
    """Most services require it."""
    images: Sequence[Json] | str | Mapping[str, Json] | None = None
    """Pictures that go with the prompt."""
    fields: Sequence[FormField] | None = None
    """The model answers with these, and they are checked and given as `data`. A field's `label` describes it."""


@dataclass(kw_only=True, eq=False)
class GenerateVideo(_Generation):
    """Has an OpenAI-compatible service make a video, and waits for it. The output is its `file`, and the `jobId`."""

    type = "generate_video"
    prompt: str | float
    seconds: str | int | None = None
    """How long it is."""
    size: str | int | None = None
    """The width and the height, such as `720x1280`."""
    image: str | Mapping[str, Json] | None = None
    """The picture that it starts from."""


@dataclass(kw_only=True, eq=False)
class _Group(_Chained):
    nodes: Sequence[Node | str]
    """Its members. A link into the group feeds each member that no other member feeds."""


@dataclass(kw_only=True, eq=False)
class Group(_Group):
    """Holds other nodes, and takes `next` when all of them have ended."""

    type = "group"


@dataclass(kw_only=True, eq=False)
class HandOver(_AnswerWait):
    """Opens a conversation in the shared inbox, and waits until it is closed. Meanwhile no bot answers there.

    The output has `conversationId` and `closedBy`.
    """

    type = "hand_over"
    channel: Literal["email", "whatsapp", "sms", "telegram"] | None = None
    """By default the one whose message started the run, or that the run last used, or the member's first."""
    assignee: str | None = None
    """The e-mail address, role or group that is told. By default `reception`, or else the administrators."""
    note: str | float | None = None
    """What staff need to know. It shows in the thread."""


@dataclass(kw_only=True, eq=False)
class Paging(Part):
    by: Literal["link", "cursor", "page", "offset"]
    items: str | None = None
    """The path of a page's items in its body, such as `data`. By default the body, or the only list in it."""
    next: str | None = None
    """The path of the next page's cursor or link. By default a link is in the `Link` header."""
    parameter: str | None = None
    """The name under which the cursor, the page's number or the offset is sent."""
    first: int | None = None
    """The number of the first page, which is 0 for some services and 1 for others. The first offset is by default
    0.
    """
    more: str | None = None
    """The path of a value that is false or empty on the last page."""
    max_pages: int | None = None
    """A list that has more fails the step. By default `100`."""


@dataclass(kw_only=True, eq=False)
class HttpRequest(_Performed):
    """Calls a web service. The output is `status`, `headers` and `body`; any status from 400 is an error."""

    type = "http_request"
    url: str | float
    """With a connection, it may be relative to the connection's `baseUrl`."""
    method: str | None = None
    """By default GET."""
    query: Mapping[str, Json] | str | None = None
    """Added to the URL, and spelled as a `form` is."""
    headers: Mapping[str, str | float] | None = None
    json: Json = None
    form: Mapping[str, Json] | str | None = None
    """In place of JSON. A list repeats its name, and what is nested is sent as `customer[name]`.

    With a file in it, it is sent as `multipart/form-data`.
    """
    body: str | float | None = None
    """A file, or raw text. Values in text are escaped to suit the Content-Type header."""
    as_file: bool | None = None
    """Makes the reply's `body` a file even if it is text. One that is not text always is. By default `False`."""
    connection: str | int | None = None
    paging: Paging | None = None
    """Follows the pages of a list. The output then has `items`, `count` and `pages` in place of `body`."""


@dataclass(kw_only=True, eq=False)
class LinkFile(_Action):
    """Makes a link by which anyone can fetch a file for a while. The output is its `url`, and `expiresAt`."""

    type = "link_file"
    file: str | Mapping[str, Json]
    lasts: str | int | None = None
    """By default `1d`, and at most a year. The link also stops working when the file is deleted."""


@dataclass(kw_only=True, eq=False)
class Manual(_TaskNode):
    """Gives someone a task with a form, and waits. The output is the answers, by field."""

    type = "manual"
    assignee: str | Sequence[Json]
    """An e-mail address, a role or a group. Of several people, the first to answer settles it."""
    fields: Sequence[FormField] | None = None


@dataclass(kw_only=True, eq=False)
class ManualTrigger(_Trigger):
    """Starts a run when a person presses its button, alone or on a member. The inputs are the run's variables."""

    type = "manual_trigger"
    inputs: Sequence[FormField] | None = None
    """What the person is asked for."""


@dataclass(kw_only=True, eq=False)
class _Local(_Performed):
    pass


@dataclass(kw_only=True, eq=False)
class ReadRows(_Local):
    """Reads a file of CSV or xlsx as an import does. The output has its `rows`, their `count`, and the `columns`."""

    type = "read_rows"
    file: str | Mapping[str, Json]
    sheet: str | float | None = None
    """The name of a workbook's sheet. By default the first that has a list."""


@dataclass(kw_only=True, eq=False)
class ReadSheet(_SheetAction):
    """Reads a tab of a Google sheet as an import does. The output has its `rows`, their `count`, and the
    `columns`.
    """

    type = "read_sheet"


@dataclass(kw_only=True, eq=False)
class Respond(_Fallible, _Chained):
    """Sets the reply of a sync webhook, which is sent when the run ends."""

    type = "respond"
    status: int | str | None = None
    """By default 200."""
    headers: Mapping[str, str | float] | None = None
    body: Json = None
    """Text is sent as it is, with its values escaped to suit a Content-Type header. Anything else is sent as JSON."""


@dataclass(kw_only=True, eq=False)
class _Feed(_Performed):
    limit: int | None = None
    """The most items in one run. The rest come in later runs. By default `20`."""


@dataclass(kw_only=True, eq=False)
class RssFeed(_Feed):
    """Gives the `items` of an RSS or Atom feed that are new since this node last ran, oldest first.

    The first run gives only the latest. Each has `id`, `title`, `text`, `link`, `author`, `mediaUrl` and
    `publishedAt`. An edited item is not new, and the `mediaUrl` of a video is its thumbnail, unless the feed
    encloses the file. `headlines` is a text for a message, with the title and the link of each.
    """

    type = "rss_feed"
    url: str | float


@dataclass(kw_only=True, eq=False)
class SaveMember(_Action):
    """Updates the member whom the fields are about, or creates one. A blank value changes nothing.

    A run with no subject is about that member from then on. The step fails if it is not certain who they are.
    """

    type = "save_member"
    set: Mapping[str, Json] | str


@dataclass(kw_only=True, eq=False)
class MinutesRule(Part):
    """Every so many minutes."""

    kind: Literal["minutes"] = "minutes"
    every: int | None = None
    """Fires when the minute of the hour divides by this. By default `5`."""


@dataclass(kw_only=True, eq=False)
class HoursRule(Part):
    """Every so many hours."""

    kind: Literal["hours"] = "hours"
    every: int | None = None
    """Fires when the hour of the day divides by this. By default `1`."""
    minute: int | None = None
    """The minute of the hour."""


@dataclass(kw_only=True, eq=False)
class DaysRule(Part):
    """Every so many days, at one time."""

    hour: int | None = None
    """The hour of the day, in the schedule's zone."""
    minute: int | None = None
    """The minute of the hour."""
    anchor: str | None = None
    """A date whose day, week or month is one of those that fire. It sets the phase, and is not a start date."""
    kind: Literal["days"] = "days"
    every: int | None = None
    """Fires when the days since the anchor, or else since 1970-01-01, divide by this. By default `1`."""


@dataclass(kw_only=True, eq=False)
class WeeksRule(Part):
    """Some weekdays, every so many weeks, at one time."""

    hour: int | None = None
    """The hour of the day, in the schedule's zone."""
    minute: int | None = None
    """The minute of the hour."""
    anchor: str | None = None
    """A date whose day, week or month is one of those that fire. It sets the phase, and is not a start date."""
    kind: Literal["weeks"] = "weeks"
    every: int | None = None
    """Fires when the weeks since the anchor's, or else since 1969-12-29, divide by this. Weeks start on Monday. By
    default `1`.
    """
    weekdays: Sequence[int] | None = None
    """From 0, Sunday, to 6, Saturday."""


@dataclass(kw_only=True, eq=False)
class MonthsRule(Part):
    """One day, every so many months, at one time."""

    hour: int | None = None
    """The hour of the day, in the schedule's zone."""
    minute: int | None = None
    """The minute of the hour."""
    anchor: str | None = None
    """A date whose day, week or month is one of those that fire. It sets the phase, and is not a start date."""
    kind: Literal["months"] = "months"
    every: int | None = None
    """Fires when the months since the anchor's, or else since January of year 0, divide by this. By default `1`."""
    day_of_month: int | None = None
    """A month too short to have this day fires on its last."""


@dataclass(kw_only=True, eq=False)
class CronRule(Part):
    """A cron expression."""

    kind: Literal["cron"] = "cron"
    cron: str | None = None
    """Minute, hour, day, month and weekday. All five must match: day and weekday together."""


@dataclass(kw_only=True, eq=False)
class ScheduleTrigger(_Timed):
    """Starts a run in each minute that any of its rules matches. The payload is `timestamp` and `previous`."""

    type = "schedule_trigger"
    rules: Sequence[MinutesRule | HoursRule | DaysRule | WeeksRule | MonthsRule | CronRule] | None = None
    timezone: str | None = None
    """The zone whose wall clock it follows. By default the workflow's, or else the project's."""
    skip_holidays: bool | None = None
    """It does not fire on the public holidays of the project's country and state, or on its closed days. By
    default `False`.
    """
    active: bool | None = None
    """It fires only while this is true. By default `False`."""
    max_executions: int | None = None
    """It stops after this many runs, until the limit is raised or cleared."""
    overlap: Literal["skip", "allow"] | None = None
    """What to do with a minute that comes while an earlier run that shares a node with its branch is unfinished.
    By default `'skip'`.
    """
    catch_up: str | int | None = None
    """How late the latest due minute may fire. By default a tenth of the gap to the next, and at least 5 minutes."""


@dataclass(kw_only=True, eq=False)
class Script(_Performed):
    """Runs JavaScript with no access to the host. What it returns is the output."""

    type = "script"
    code: str
    """The body of a function that sees `input`. It is not a template."""
    input: Json = None


@dataclass(kw_only=True, eq=False)
class SendMessage(_Messaging):
    """Sends a message. A recipient who opted out, was deleted or has no address is skipped, and the branch goes
    on.

    The output is `messageId` and `to`. With several recipients, `recipients` says how it ended for each.
    """

    type = "send_message"


@dataclass(kw_only=True, eq=False)
class SendNotification(_Action):
    """Tells staff: one record in the inbox and, if the project has an e-mail connection, a mail."""

    type = "send_notification"
    to: str | int | Sequence[Json]
    """An e-mail address, a role or a group, or several. Each user who holds one gets the mail, once."""
    text: str | float


@dataclass(kw_only=True, eq=False)
class SetVariable(_Action):
    """Sets run variables. All the values are worked out before any is set."""

    type = "set_variable"
    values: Mapping[str, Json]


@dataclass(kw_only=True, eq=False)
class Branch(Part):
    to: Port
    when: str | bool | None = None


@dataclass(kw_only=True, eq=False)
class Split(_Fallible):
    """Starts, side by side, every branch whose `when` holds or is absent."""

    type = "split"
    branches: Sequence[Branch]


@dataclass(kw_only=True, eq=False)
class Subflow(_Action):
    """Runs another workflow, about the same subject, and waits for it. Its result is the output."""

    type = "subflow"
    workflow: str | int
    input: Mapping[str, Json] | str | None = None


@dataclass(kw_only=True, eq=False)
class Case(Part):
    when: str | bool
    to: Port | None = None


@dataclass(kw_only=True, eq=False)
class Switch(_Fallible):
    """Takes the first case that holds, or `else`."""

    type = "switch"
    cases: Sequence[Case]
    else_: Port | None = None


@dataclass(kw_only=True, eq=False)
class SyncSheet(_SheetAction):
    """Imports the new and the changed rows of a Google sheet, as members or as a collection's records.

    It deletes nothing. The output counts what was `created`, `updated` and `failed`, and has the first 100
    `errors`.
    """

    type = "sync_sheet"
    collection: str | None = None
    """Without one, the rows are members."""
    publish_events: bool | None = None
    """By default `False`."""
    match_by: Sequence[str] | None = None
    """The fields by which a row with no id finds its record."""
    mapping: Mapping[str, Json] | str | None = None
    """Each header with the field that it fills, or with null to leave the column out."""
    date_order: Literal["day/month/year", "month/day/year", "year/month/day"] | None = None
    edited_rows: Literal["update", "add"] | None = None
    """What to do with a row that may be a new record or an edit of one. By default it is left out."""
    every_row: bool | None = None
    """Applies unchanged rows too, which undoes edits and deletions that were made in Compasso. By default `False`."""


@dataclass(kw_only=True, eq=False)
class TelegramFeed(_Feed):
    """Gives the `items` of a public Telegram channel that are new since this node last ran, oldest first.

    The first run gives only the latest. Each has `id`, `text`, `link`, `mediaUrl` and `publishedAt`.
    """

    type = "telegram_feed"
    channel: str | None = None
    """Its name, with or without `@`, or its link."""
    url: str | float | None = None
    """In place of `channel`, the address of a mirror of its preview page."""


@dataclass(kw_only=True, eq=False)
class ToolTrigger(_Trigger):
    """Starts a run when a chatbot calls a tool. The arguments are the run's variables."""

    type = "tool_trigger"
    tool: str


@dataclass(kw_only=True, eq=False)
class TotalRecords(_RecordSearch):
    """Counts records, and totals one of their fields. The output has `count`, `sum`, `average`, `min` and `max`."""

    type = "total_records"
    field: str | int | None = None
    """A field of type `number` or `money`. With none, the records are only counted."""


@dataclass(kw_only=True, eq=False)
class Transcribe(_Generation):
    """Has an OpenAI-compatible service write down what is said in a file. The output is the `text`."""

    type = "transcribe"
    file: str | Mapping[str, Json]
    language: str | int | None = None
    """A code such as `pt`. By default the service detects it."""
    prompt: str | float | None = None
    """Names and terms that may come up, so that they are spelt right."""


@dataclass(kw_only=True, eq=False)
class UpdateMember(_MemberAction):
    """Changes the named fields of a member, and no others."""

    type = "update_member"
    set: Mapping[str, Json] | str


@dataclass(kw_only=True, eq=False)
class UpdateRecord(_OneRecordChange):
    """Changes the named fields of a record, and no others. The output is the record."""

    type = "update_record"
    set: Mapping[str, Json] | str


@dataclass(kw_only=True, eq=False)
class UpdateSheetRow(_SheetAction):
    """Changes cells in the one row of a Google sheet that has a key. The output has its `row`, and `added`."""

    type = "update_sheet_row"
    where: Mapping[str, Json] | str
    """The key: one or more headers, each with the value that the row has there."""
    values: Mapping[str, Json] | str
    """The header of each column to change, with its value. Null empties the cell."""
    if_missing: Literal["fail", "add", "skip"] | None = None
    """By default `'fail'`."""


@dataclass(kw_only=True, eq=False)
class WaitCallback(_AnswerWait):
    """Waits for a POST to its secret URL, which earlier nodes read as `callback_url('ID')`. The output is the
    body.

    A call that comes early is kept, and a second call changes nothing.
    """

    type = "wait_callback"


@dataclass(kw_only=True, eq=False)
class _TimeWait(_Fallible, _Chained):
    pass


@dataclass(kw_only=True, eq=False)
class WaitDelay(_TimeWait):
    """Waits for a time, counted from the moment it is reached."""

    type = "wait_delay"
    duration: str | int
    """At most 365 days."""


@dataclass(kw_only=True, eq=False)
class WaitEvent(_Fallible, _Chained):
    """Waits for the next such event about the same subject or key. The output is the event."""

    type = "wait_event"
    event: str | int
    when: str | bool | None = None
    """Which events count; it sees each as `event`."""
    timeout: str | int | None = None
    on_timeout: Port | None = None
    """Without it, a timeout ends the branch."""
    since: Literal["start", "now"] | None = None
    """How far back it looks. By default, to where the branch last left a wait."""


@dataclass(kw_only=True, eq=False)
class WaitUntil(_TimeWait):
    """Waits until a date or a time of day. A moment that is past goes straight on."""

    type = "wait_until"
    until: str
    """An ISO date or instant, `10:00`, `tomorrow 09:00`, `terça às 10h` or `next business day 09:00`."""
    timezone: str | None = None
    """By default the workflow's, or else the project's."""


@dataclass(kw_only=True, eq=False)
class Selection(Part):
    css: str
    attribute: str | None = None
    """Gives this attribute in place of the text. Links, such as `href` and `src`, are made absolute."""
    all: bool | None = None
    """Gives a list of every match in place of the first. By default `False`."""


@dataclass(kw_only=True, eq=False)
class WebScrape(_Performed):
    """Reads a web page, without running its scripts. The output is `url`, `title` and `text`, or the named fields."""

    type = "web_scrape"
    url: str | float
    select: Mapping[str, str | Selection] | None = None
    """A name to a CSS selector. It gives the text of the first match, or null if there is none."""


@dataclass(kw_only=True, eq=False)
class WebhookTrigger(_Trigger):
    """Starts a run when its secret URL is called. The payload is `body`, `query`, `headers` and `path`."""

    type = "webhook_trigger"
    connection: str | None = None
    """The check of a signature or a token, which every call must pass."""
    delivery_id: str | int | None = None
    """A repeat of this within 30 days gives the first run. By default `webhook-id`, `svix-id` or `Idempotency-
    Key`.
    """
    rate_limit: str | None = None
    """The most calls that one server takes. By default `'10000/1m'`."""


@dataclass(kw_only=True, eq=False)
class WriteRows(_Local):
    """Writes a list of objects as a spreadsheet. The output has the `file`, and the `count` of its rows."""

    type = "write_rows"
    rows: str | Sequence[Json]
    filename: str | float | None = None
    """One that ends in `.csv` gives CSV, and any other a workbook. By default `rows.xlsx`."""
    columns: Sequence[str] | None = None
    """The keys to write, in order. By default every key of any row."""


@dataclass(kw_only=True, eq=False)
class Goal(Part):
    event: str | int
    """A run reaches the goal if this event concerns it, even after it has ended."""
    within: str | int | None = None
    """How long after its trigger a run has for that."""


@dataclass(kw_only=True, eq=False)
class Document(Graph):
    """A workflow: what starts it, what it does and in what order."""

    name: str | None = None
    description: str | None = None
    enabled: bool | None = None
    """When false no trigger starts it. Runs in progress, manual runs and subflows go on. By default `True`."""
    timezone: str | None = None
    """For waits, date filters and schedules that name no zone."""
    mode: Literal["async", "sync"] | None = None
    """A sync workflow runs in the request that triggers it, and answers with its result."""
    timeout: str | int | None = None
    """A run is aborted this long after it starts. 0 is no limit."""
    delete_history: Sequence[Literal["completed", "failed", "cancelled", "aborted"]] | None = None
    """Runs that end in one of these are deleted."""
    keep_for: str | int | None = None
    """How long after their end those runs are deleted."""
    concurrency: int | None = None
    """The most outside actions of this workflow in flight at once."""
    reentry: Literal["always", "when_finished", "restart", "once"] | None = None
    """Whether a subject and key can enter again. By default `'always'`."""
    exit_on: Sequence[str | int] | None = None
    """One of these events for the run's subject ends the run."""
    goal: Goal | None = None
    """What the workflow is for. Its report counts the runs that reach it."""
