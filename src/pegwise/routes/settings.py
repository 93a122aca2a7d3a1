"""The player's settings."""

from pegwise.routes.route import Routes
from pegwise.service import settings
from pegwise.service.context import Context

routes = Routes("/settings")


@routes.get("")
def get_settings(context: Context) -> settings.Settings:
    return settings.get_settings(context)


@routes.post("")
def change_settings(context: Context, body: settings.SettingChanges, inherited: bool = False) -> settings.Settings:
    """With `inherited`, a setting that has been chosen before is left as it is."""
    return settings.change_settings(context, body, inherited=inherited)
