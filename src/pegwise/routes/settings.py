"""The player's settings."""

from pegwise.play.records import settings
from pegwise.routes.route import Routes
from pegwise.service.context import Context

routes = Routes("/settings")


@routes.get("")
def get_settings(context: Context) -> settings.Settings:
    with context.player.database.reading() as db:
        return settings.settings_of(db, context.player.id)


@routes.post("")
def change_settings(context: Context, body: settings.SettingChanges, inherited: bool = False) -> settings.Settings:
    """With `inherited`, a setting that has been chosen before is left as it is."""
    with context.player.database.writing() as db:
        settings.save_settings(db, context.player.id, body, unless_chosen=inherited)
    return get_settings(context)
