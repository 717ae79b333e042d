package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLongTextIsAttachedWhole(t *testing.T) {
	var rolls strings.Builder
	for i := range 300 {
		fmt.Fprintf(&rolls, "5, 5 This roll = 20 Score = %d\n", 20*i+20)
	}
	text := "```\n" + rolls.String() + "```\nYour final score was 6000 @everyone"
	r := start(t,
		command("text", says(Reply{Text: text, Buttons: [][]Button{{{Label: strings.Repeat("e\u0301", 60), Action: Do("x")}}}})),
		command("embeds", says(Reply{Embeds: []Embed{{Text: text}, {Text: text, Fields: slices.Repeat([]Field{{"", text}}, 30)}}})),
	)
	for _, line := range []string{"/text", "/embeds"} {
		m := r.Ask(line, "Your final score was 6000")
		if len(m.Attachments) != 1 || !strings.Contains(string(m.Attachments[0].Data), text) || len(m.Pings) > 0 ||
			!strings.Contains(m.Content, overflowNote) || strings.Count(m.Text(), "```")%2 != 0 {
			t.Errorf("got:\n%s", m)
		}
		for _, b := range m.Buttons() {
			if !strings.HasSuffix(b.Label, "e\u0301…") {
				t.Errorf("the label ends badly: %+q", b.Label)
			}
		}
	}
}

func TestEveryReplyFits(t *testing.T) {
	t.Parallel()
	text := rapid.Custom(func(t *rapid.T) string {
		piece := rapid.SampledFrom([]string{"a", "é🎲", "line\n", "```\n", "\u0301"}).Draw(t, "piece")
		return strings.Repeat(piece, rapid.SampledFrom([]int{0, 1, 256, 257, 1025, 2000, 2001, 4097}).Draw(t, "count"))
	})
	rapid.Check(t, func(t *rapid.T) {
		embed := Embed{Title: text.Draw(t, "title"), Text: text.Draw(t, "text"), Footer: text.Draw(t, "footer")}
		embed.Fields = slices.Repeat([]Field{{text.Draw(t, "name"), text.Draw(t, "field")}}, rapid.SampledFrom([]int{0, 1, 26}).Draw(t, "fields"))
		reply := Reply{Text: text.Draw(t, "content"), Embeds: slices.Repeat([]Embed{embed}, rapid.SampledFrom([]int{0, 1, 2, 11}).Draw(t, "embeds"))}
		before := reply.plainText()
		got := reply.fit(1 << 30)
		if length(got.Text) > maxContent || !embedsFit(got.Embeds) || reply.plainText() != before {
			t.Fatal("it does not fit, or the original was changed")
		}
		if got.plainText() != before && string(got.Files[0].Data) != before {
			t.Fatal("text was lost")
		}
	})
}

func TestEscape(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"@everyone":            `\@everyone`,
		"[free](https://x.io)": `\[free\](https\://x.io)`,
		"a\u202eb\n`c`":        "ab \\`c\\`",
		"1. first":             `1\. first`,
	} {
		if got := Escape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}
