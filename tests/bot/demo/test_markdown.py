import pytest

from bot.devtools.demo.start import demo_of
from bot.panels.kit.text import escape
from tests.bot.demo.sample_bot import SampleBot

LEAVES = 'target="_blank" rel="noreferrer"'
CASES = {
    "**a** *b* __c__ ~~d~~ `e`": "<p><strong>a</strong> <em>b</em> <u>c</u> <s>d</s> <code>e</code></p>",
    "a\nb": "<p>a<br>b</p>",
    "a\n-# small\nb": '<p>a</p><p class="subtext">small</p><p>b</p>',
    "- a\n-# small": '<ul><li>a</li></ul><p class="subtext">small</p>',
    "### a\n#### b": '<h3>a</h3><p class="">#### b</p>',
    "> a\n> b\nc": "<blockquote><p>a<br>b</p></blockquote><p>c</p>",
    "- a\n  b\nc": "<ul><li>a<br>b</li></ul><p>c</p>",
    "1. a\n2. b\n  * c": "<ol><li>a</li><li>b</li></ol><ul><li>c</li></ul>",
    "- a\n  - b\n- c\n-": "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul><p>-</p>",
    "+ 1 spice": "<p>+ 1 spice</p>",
    "2) x": "<p>2) x</p>",
    "-": "<p>-</p>",
    "**Note:**x and y**(z)**": "<p><strong>Note:</strong>x and y<strong>(z)</strong></p>",
    "**a *b*** *c **d** e*": "<p><strong>a <em>b</em></strong> <em>c <strong>d</strong> e</em></p>",
    "a\n---": "<p>a<br>---</p>",
    "a ||**b**|| c": '<p>a <span class="spoiler" tabindex="0"><strong>b</strong></span> c</p>',
    "<script>x</script> &amp;": "<p>&lt;script&gt;x&lt;/script&gt; &amp;amp;</p>",
    "[a](javascript:alert(1))": "<p>[a](javascript:alert(1))</p>",
    "<javascript:alert(1)>": "<p>&lt;javascript:alert(1)&gt;</p>",
    "![a](https://example.org/a.png)": f'<p>!<a href="https://example.org/a.png" {LEAVES}>a</a></p>',
    "https://example.org a.py": f'<p><a href="https://example.org" {LEAVES}>https://example.org</a> a.py</p>',
    "[a](https://discord.com/channels/1/2/3)": '<p><a href="#2/3">a</a></p>',
    "<@1> `<@1>`": '<p><span class="mention">@unknown-user</span> <code>&lt;@1&gt;</code></p>',
    "<t:0:R>": '<p><time data-moment="0" data-style="R">01 January 1970 00:00 UTC</time></p>',
    "</a b:1>": '<p><button type="button" class="mention" data-command="/a b">/a b</button></p>',
    "<:gone:1>": "<p>:gone:</p>",
}


@pytest.fixture
async def demo():
    async with demo_of(SampleBot()) as demo:
        yield demo


async def test_it_reads_markup_as_discord_does(demo):
    assert {text: demo.markdown.html(text).replace("\n", "") for text in CASES} == CASES


async def test_what_the_bot_escapes_is_shown_as_typed(demo):
    for name in ["**a**", "-# a", "# a", "||a||", "<t:0:R>", "[a](https://a.org)", "1. a", "a_b_ `c`", "> a"]:
        assert (
            demo.markdown.html(escape(name)) == f"<p>{name.replace('<', '&lt;').replace('>', '&gt;')}</p>\n"
        )


async def test_a_lock_screen_line_is_the_first_line_in_plain_words(demo):
    alia = demo.guild.people["Alia"]
    content = f"### **Your move**, {alia.mention}: [Uprising \\#12](https://example.org)\nA secret"
    assert demo.markdown.lock_screen_line(content) == "Your move, @Alia: Uprising #12"
