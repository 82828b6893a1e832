# A manager approves a purchase. After two days the director is asked instead, and after a week the run is aborted.
# It needs purchase-approval-order.yaml, and one e-mail connection.
id: purchase-approval
name: Approve a purchase
timeout: 7d
nodes:
  request:
    type: form_trigger
    title: Request a purchase
    access: users
    fields:
      - {name: item, type: text, label: What to buy, required: true}
      - {name: amount, type: number, label: Amount, required: true}
      - {name: requester, type: email, label: Your e-mail, required: true}
    next: manager

  manager:
    type: approval
    assignees: [managers]
    title: Buy {{ item }} for {{ amount }}?
    details: Requested by {{ requester }}.
    timeout: 2d
    next: order
    onReject: declined
    onTimeout: director
  director:
    type: approval
    assignees: [directors]
    title: "Unanswered for two days: buy {{ item }} for {{ amount }}?"
    details: Requested by {{ requester }}.
    next: order
    onReject: declined

  order:
    type: subflow
    workflow: purchase-approval-order
    input: {item: "{{ item }}", amount: "{{ amount }}"}
    next: ordered
    onError: stuck
  ordered:
    type: send_message
    channel: email
    to: "{{ requester }}"
    subject: "Ordered: {{ item }}"
    text: Your request was approved. The order's number is {{ steps.order.number }}.
  declined:
    type: send_message
    channel: email
    to: "{{ requester }}"
    subject: "Declined: {{ item }}"
    text: Your request was not approved.
  stuck:
    type: send_notification
    to: admin
    text: "{{ item }} was approved, but could not be ordered: {{ steps.order.error.message }}"
