"""Tells the builder what the tabs and columns of a Google sheet are called."""

from compasso.api.calls import Editor
from compasso.api.routing import Routes
from compasso.features.sheets.usecases import SheetNames, SheetQuestion, names_in

routes = Routes("Shapes")


@routes.on("POST /v1/sheet-names", body=SheetQuestion, routine=True)
async def get_sheet_names(call: Editor) -> SheetNames:
    """Asks Google for a spreadsheet's tabs, and for the headers of one of them. Nothing is changed."""
    return await names_in(call.service, call.project_id, await call.body(SheetQuestion))
