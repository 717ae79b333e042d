package commands

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// The colours of an embed's edge. They only ever repeat what its words say.
const (
	houseColour = 0xf0b943
	winColour   = 0x2e9e6b
	loseColour  = 0xc42b2b
)

// nameOf shows a player's name in markdown. The forgotten have none.
func nameOf(name string) string { return cmp.Or(bot.Escape(name), "A stranger") }

// signed writes a gain or loss: "+1,500", "−20", "±0".
func signed(n int64) string {
	switch {
	case n > 0:
		return "+" + humanize.Comma(n)
	case n < 0:
		return "−" + humanize.Comma(n)[1:]
	}
	return "±0"
}

// counted writes a number of things: "1 roll", "12 rolls".
func counted[N ~int | ~int64](n N, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return humanize.Comma(int64(n)) + " " + thing
}

// percent writes a chance with two decimals, or more where it is tiny.
func percent(chance float64) string {
	if chance > 0 && chance < 0.001 {
		return fmt.Sprintf("%.4f%%", 100*chance)
	}
	return fmt.Sprintf("%.2f%%", 100*chance)
}

// relative shows a time as "in 2 minutes" or "3 days ago", and keeps it current.
func relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// lines joins the lines that are not empty.
func lines(all ...string) string { return joinFilled(all, "\n") }

// paragraphs joins the paragraphs that are not empty.
func paragraphs(all ...string) string { return joinFilled(all, "\n\n") }

func joinFilled(parts []string, between string) string {
	var filled []string
	for _, p := range parts {
		if p != "" {
			filled = append(filled, p)
		}
	}
	return strings.Join(filled, between)
}

// fixedWidth sets lines as a code block. They must hold no user's text.
func fixedWidth(all []string) string { return "```\n" + strings.Join(all, "\n") + "\n```" }

// card returns a reply of one embed in the house colour.
func card(title, text string) bot.Reply {
	return bot.Reply{Embeds: []bot.Embed{{Title: title, Text: text, Colour: houseColour}}}
}

// aside returns a private line of text.
func aside(text string) bot.Reply { return bot.Reply{Text: text, Private: true} }

// updating makes a reply replace the message whose button was pressed.
func updating(reply bot.Reply) bot.Reply {
	reply.Update = true
	return reply
}

// offering adds a row of buttons to a reply. Its very first button is marked as the obvious next step.
func offering(reply bot.Reply, row ...bot.Button) bot.Reply {
	reply.Buttons = append(reply.Buttons, row)
	reply.Buttons[0][0].Style = bot.Primary
	return reply
}

// receiptFooter is the small print that lets a player check a round: its seal
// while it is open and its secret afterwards, then the seal of their next round if given.
func receiptFooter(r casino.Receipt, nextSeal string) string {
	footer := fmt.Sprintf("Round %d · seal %s", r.Round, r.Seal)
	if r.Secret != "" {
		footer = fmt.Sprintf("Round %d · secret %s", r.Round, r.Secret)
	}
	return lines(footer, sealFooter(nextSeal))
}

// sealFooter shows the seal of a player's next round.
func sealFooter(nextSeal string) string {
	if nextSeal == "" {
		return ""
	}
	return "Next seal " + nextSeal
}
