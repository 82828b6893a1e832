# The subflow of purchase-approval.yaml. It needs an HTTP connection named `supplier`.
id: purchase-approval-order
name: Place an order
nodes:
  place:
    type: http_request
    connection: supplier
    method: POST
    url: /orders
    json: {item: "{{ item }}", amount: "{{ amount }}", confirmAt: "{{ callback_url('confirmed') }}"}
    next: confirmed
  confirmed: {type: wait_callback, next: done}
  done: {type: end, output: {number: "{{ steps.place.body.number }}"}}
