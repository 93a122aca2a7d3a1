"""The pegs on the page are those in the player's own box."""

from playwright.sync_api import expect

from pegwise.game.colours import BLACK, WHITE


def test_a_boxed_set_is_one_press_and_its_pegs_have_their_colours(visit):
    you = visit().ready()
    you.press("Rules")
    you.press("red, yellow, green, blue, black, white, orange, brown")
    expect(you.page.locator("#rules").get_by_role("button", pressed=True)).to_have_count(1)
    expect(you.page.get_by_role("spinbutton", name="Colours")).to_have_value("8")
    you.press("Start a game with these rules")
    expect(you.page.locator("#palette text")).to_have_text(["R", "Y", "G", "Blu", "Bla", "W", "O", "Br"])
    for name, tint in (("black", BLACK), ("white", WHITE)):
        expect(you.page.locator(f"#palette [aria-label='{name}'] use")).to_have_attribute("fill", tint.fill)
    expect(you.page.locator("dialog[open]")).to_have_count(0)
    you.page.keyboard.type("5w8")
    you.sees_draft("black", "white", "brown", "empty")


def test_joined_emoji_and_flags_are_whole_on_their_pegs(visit):
    symbols = ["👩\u200d🚀", "🇫🇷", "👍🏽"]
    you = visit().ready()
    you.press("Rules")
    you.page.locator("#rules").get_by_text("More rules").click()
    you.page.get_by_label("Your own symbols").fill("".join(symbols))
    you.press("Start a game with these rules")
    expect(you.page.locator("#palette text")).to_have_text(symbols)
