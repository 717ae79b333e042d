package playground_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/saloon/saloon/internal/standin"
)

// A visit is a tab on a diner of its own.
type visit struct {
	*tab
	*diner
}

func TestPage(t *testing.T) {
	t.Parallel()
	needBrowser(t)
	for name, test := range map[string]func(*testing.T, visit){
		"keyboard":     testKeyboard,
		"mouse":        testMouse,
		"mistakes":     testMistakes,
		"two players":  testTwoPlayers,
		"live edits":   testLiveEdits,
		"markdown":     testMarkdown,
		"text as text": testTextAsText,
		"phone":        testPhone,
		"scroll":       testScrolling,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := openDiner(t)
			test(t, visit{openTab(t, d.url, 1100, 700), d})
		})
	}
}

const (
	highlighted = `#hints [aria-selected="true"]`
	scroller    = `document.getElementById("scroller")`
)

func testKeyboard(_ *testing.T, v visit) {
	v.keys("/ord")
	v.see(highlighted, "/order pie")
	v.keys(kb.Enter)
	v.see(highlighted, "Apple")
	v.see("#usage", "What is in it")
	v.keys(kb.ArrowDown + kb.Enter)
	v.wantLine("/order pie filling:cherry ")
	v.keys("t" + kb.Tab)
	v.wantLine("/order pie filling:cherry topping:")
	v.keys("jam")
	v.see("#hints li", "More jam")
	v.keys(kb.Tab)
	v.wantLine("/order pie filling:cherry topping:jamjam ")
	v.keys("guest:b" + kb.Enter)
	v.wantLine("/order pie filling:cherry topping:jamjam guest:@bob ")
	v.keys(kb.Enter)
	v.see(".message .prose", "cherry pie with jamjam for @Bob")
	v.keys(kb.ArrowUp)
	v.wantLine("/order pie filling:cherry topping:jamjam guest:@bob")
	v.keys(kb.Escape + "/count" + kb.Enter)
	v.see(".prose", "Count: 0")

	// The focus stays on a control while its message is redrawn.
	v.shiftTab()
	v.shiftTab()
	v.wantFocus("Up")
	for _, want := range []string{"Count: 1", "Count: 2"} {
		v.enter()
		v.see(".prose", want)
	}
	v.shiftTab()
	v.keys(kb.ArrowDown + kb.ArrowDown)
	v.wantFocus("Twenty")
	v.keys(kb.Enter)
	v.see(".prose", "Count: 20")
	v.keys(kb.Tab + kb.Tab + kb.Enter)
	v.see("dialog", "Number")
	v.keys("77" + kb.Enter)
	v.see(".prose", "Count: 77")
	v.wantFocus("Set")
	v.keys("/")
	v.wantLine("/")
}

func testMouse(t *testing.T, v visit) {
	v.click(".example", "Count up")
	v.see(".cause", "Ann used /count")
	v.click(".select .control", "Jump")
	v.click("[role=option]", "Ten")
	v.see(".prose", "Count: 10")
	v.click(".button", "Set")
	v.click("dialog .button", "Cancel")
	v.click(".button", "Up")
	v.see(".message:has(.edited)", "Count: 11")
	v.click("#slash", "")
	v.click("#hints li", "/order tea")
	v.click("#send", "")
	v.see(".prose", "Tea")
	if n := v.count(".message"); n != 2 {
		t.Errorf("%d messages, want the edited one and the new one", n)
	}
	v.ask("/everywhere text:wide")
	v.click(".picture", "")
	v.see("dialog.lightbox", "Save wide.png")
}

func testMistakes(_ *testing.T, v visit) {
	for line, want := range map[string]string{
		"howdy":                          "Type / to see them",
		"/nope":                          "There is no command /nope",
		"/close":                         "There is no command /close",
		"/order pie filling:gravy":       `takes one of apple, cherry, not "gravy"`,
		"/order pie apple room:#general": `takes #saloon or #back-room, not "#general"`,
	} {
		v.send(line)
		v.see("#complaint", want)
		v.wantLine(line)
	}
	v.ask("/count")
	v.discord.Script(standin.Fault{Route: standin.Callback, Status: 400, Times: -1})
	v.click(".button", "Up")
	v.see(".failure", "The application did not respond")
}

func testTwoPlayers(t *testing.T, v visit) {
	bobs := eval[string](v.tab, `document.querySelector(".new-tab[title*=Bob]").href`)
	bob := openTab(t, bobs, 1100, 700)
	bob.see("#me", "Bob")
	v.ask("/whisper")
	v.see(".message.private", "Only you can see this")
	v.ask("/count")
	bob.click(".button", "Up")
	v.see(".prose", "Count: 1")
	if text := bob.see("#log", ""); strings.Contains(text, "secret") {
		t.Errorf("Bob sees Ann's private reply:\n%s", text)
	}
	v.click(".link", "Dismiss")
	v.until(`!document.querySelector(".private")`)

	v.click("#players .item", "Doc")
	v.see(".prose", "Count: 1")
	v.ask("/close")
	bob.see(".cause", "Doc used /close")
	v.click("#places .item", "direct messages")
	v.ask("/order tea")
	if here, there := v.count(".message"), bob.count(".message"); here != 1 || there != 2 {
		t.Errorf("%d direct messages and %d in the channel, want 1 and 2", here, there)
	}
}

func testLiveEdits(t *testing.T, v visit) {
	v.send("/bake")
	v.see(".thinking", "Saloon is thinking")
	v.oven <- struct{}{}
	first := v.see(".prose time", " seconds")
	v.until(last(".prose time", "") + ".innerText !== " + quoted(first))
	v.oven <- struct{}{}
	v.see(".prose", "Baked")
	if n := v.count(".message"); n != 1 {
		t.Errorf("%d messages, want one that changed", n)
	}
}

func testMarkdown(t *testing.T, v visit) {
	backRoom := standin.Channel(standin.HomeGuild, "back-room").Channel
	const web = `title="https://example.com/a_b_c" target="_blank" rel="noopener noreferrer"`
	for source, want := range map[string]string{
		"**a** *b* _c_ __d__ ~~e~~":         "<strong>a</strong> <em>b</em> <em>c</em> <u>d</u> <s>e</s>",
		"***a*** **b *c* d** *e **f***":     "<strong><em>a</em></strong> <strong>b <em>c</em> d</strong> <em>e <strong>f</strong></em>",
		"2 * 3 * 4, snake_case_name, **a":   "2 * 3 * 4, snake_case_name, **a",
		`\*a\* **b\*\*** \\ \a \<@1\>¶\# c`: "*a* <strong>b**</strong> \\ \\a &lt;@1&gt;\n# c",
		"`*a*` ``b`c``":                     "<code>*a*</code> <code>b`c</code>",
		"a¶```go¶# b¶  *c*¶```¶d":           "a\n<pre style=\"--columns: 5;\"># b\n  *c*</pre>d",
		"# a¶## b¶### *c*¶-# d¶#e # f":      "<h3>a</h3><h4>b</h4><h5><em>c</em></h5><small>d</small>#e # f",
		"> a¶> # b¶c > d¶>>> e¶f":           "<blockquote>a\n<h3>b</h3></blockquote>c &gt; d\n<blockquote>e\nf</blockquote>",
		"- a¶  - b¶- **c**¶d¶3. e¶4. f":     "<ul><li>a\n<ul><li>b</li></ul></li><li><strong>c</strong></li></ul>d\n" + `<ol start="3"><li>e</li><li>f</li></ol>`,
		"@bob <@5> 🎲":                       `<span class="mention">@Bob</span> <span class="mention">@unknown-user</span> 🎲`,
		"[*a*](https://example.com/a_b_c)":  `<a href="https://example.com/a_b_c" ` + web + `><em>a</em></a>`,
		"see https://example.com/a_b_c.":    `see <a href="https://example.com/a_b_c" ` + web + `>https://example.com/a_b_c</a>.`,
		"<#" + backRoom.String() + "> <#5>": `<span class="mention">#back-room</span> <span class="mention">#unknown</span>`,
		"[a](javascript:alert(1))":          "[a](javascript:alert(1))",
	} {
		v.ask("/say text:" + source)
		if got := eval[string](v.tab, last(".prose", "")+".innerHTML"); got != want {
			t.Errorf("%s became\n%q, want\n%q", source, got, want)
		}
	}
	v.ask("/say text:<t:1000000000:D> ||Rosebud||")
	if got := v.see(".prose", "2001"); strings.Contains(got, "Rosebud") {
		t.Errorf("the spoiler shows in %q", got)
	}
	v.click(".spoiler", "")
	v.until(last(".prose", "") + `.innerText.includes("Rosebud")`)
}

func testTextAsText(t *testing.T, v visit) {
	const markup = `<b id=x>&amp;</b><img src=x>`
	v.ask("/everywhere text:" + markup)
	for _, place := range []string{".cause", ".message > .prose", ".prose pre", ".title", "dt", "dd", "footer", ".file pre", ".select .control"} {
		v.see(place, markup)
	}
	if alt := v.wantPicture(); alt != markup {
		t.Errorf("the alt text is %q", alt)
	}
	v.send("/" + markup)
	v.see("#complaint", "/<b")
	v.keys(kb.Escape + "/order pie topping:" + markup)
	v.see("#hints li", markup)
	v.keys(kb.Escape)
	v.click(".button", markup)
	v.see("dialog h2", markup)
	v.see("dialog label", markup)
	if n := v.count(`b, #x, img[src="x"]`); n != 0 {
		t.Errorf("text became %d elements", n)
	}
	if foreign := eval[[]string](v.tab, `performance.getEntriesByType("resource").map((r) => r.name)
		.filter((url) => !url.startsWith(location.origin))`); len(foreign) > 0 {
		t.Errorf("the page loaded %q", foreign)
	}
}

func testPhone(t *testing.T, v visit) {
	phone := openTab(t, v.url, 320, 568)
	phone.ask("/everywhere text:" + strings.Repeat("W", 40))
	phone.wantPicture()
	phone.keys("/")
	phone.see("#hints li", "/order pie")
	phone.wantNoOverflow()
	if eval[bool](phone, `Boolean(`+last("#players", "")+`)`) {
		t.Error("the sidebar shows before it is asked for")
	}
	phone.click("#drawer", "")
	phone.click("#players .item", "Cass")
	phone.see("#me", "Cass")
	phone.until("!" + last("#players", ""))
}

func testScrolling(t *testing.T, v visit) {
	const atEnd = scroller + ".scrollHeight - " + scroller + ".scrollTop - " + scroller + ".clientHeight < 8"
	v.ask("/say text:" + strings.Repeat("long¶", 80))
	v.until("Math.abs(" + last(".message", "") + ".getBoundingClientRect().top - " + scroller + ".getBoundingClientRect().top) < 2")

	bob := openTab(t, v.url+"/?player=bob", 1100, 700)
	bob.see(".prose", "long")
	bob.ask("/order tea")
	v.click("#newer", "New messages")
	v.until(atEnd)
	bob.ask("/count")
	v.see(".prose", "Count: 0")
	v.until(atEnd)
}
