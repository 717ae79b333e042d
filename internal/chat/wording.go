package chat

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/casino"
)

// The colours of an embed's edge. They only ever repeat what its words say.
const (
	HouseColour = 0xf0b943
	WinColour   = 0x2e9e6b
	LoseColour  = 0xc42b2b
)

// BetColour is the colour of a bet's result. One that only returns its stake is neither won nor lost.
func BetColour(stake, payout int64) int {
	switch {
	case payout > stake:
		return WinColour
	case payout < stake:
		return LoseColour
	}
	return HouseColour
}

// NameOf shows a player's name in markdown. The forgotten have none.
// One that runs from right to left is set between left-to-right marks, or it would turn round its line and the numbers beside it.
func NameOf(name string) string {
	if canvas.HasRightToLeft(bot.Clean(name)) {
		return "\u200e" + bot.Escape(name) + "\u200e"
	}
	return cmp.Or(bot.Escape(name), "A stranger")
}

// Signed writes a gain or loss: "+1,500", "−20", "±0".
func Signed(n int64) string {
	switch {
	case n > 0:
		return "+" + humanize.Comma(n)
	case n < 0:
		return "−" + humanize.Comma(n)[1:]
	}
	return "±0"
}

// Counted writes a number of things: "1 roll", "12 rolls".
func Counted[N ~int | ~int64](n N, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return humanize.Comma(int64(n)) + " " + thing
}

// Percent writes a chance with two decimals, or more where it is tiny.
func Percent(chance float64) string {
	if chance > 0 && chance < 0.001 {
		return fmt.Sprintf("%.4f%%", 100*chance)
	}
	return fmt.Sprintf("%.2f%%", 100*chance)
}

// Relative shows a time as "in 2 minutes" or "3 days ago", and keeps it current.
func Relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// Lines joins the lines that are not empty.
func Lines(all ...string) string { return joinFilled(all, "\n") }

// Paragraphs joins the paragraphs that are not empty.
func Paragraphs(all ...string) string { return joinFilled(all, "\n\n") }

func joinFilled(parts []string, between string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return p == "" }), between)
}

// FixedWidth sets lines as a code block. They must hold no user's text.
func FixedWidth(all []string) string { return "```\n" + strings.Join(all, "\n") + "\n```" }

// Card returns a reply of one embed in the house colour.
func Card(title, text string) bot.Reply {
	return bot.Reply{Embeds: []bot.Embed{{Title: title, Text: text, Colour: HouseColour}}}
}

// Headed returns a reply whose outcome is its text, which everyone sees, over a card of detail, which some do not.
func Headed(outcome, detail string) bot.Reply {
	reply := Card("", detail)
	reply.Text = outcome
	return reply
}

// Private returns a private line of text.
func Private(text string) bot.Reply { return bot.Reply{Text: text, Private: true} }

// Refusef is [bot.Refuse] with a format.
func Refusef(format string, args ...any) error { return bot.Refuse(fmt.Sprintf(format, args...)) }

// Updating makes a reply replace the message whose button was pressed.
func Updating(reply bot.Reply) bot.Reply {
	reply.Update = true
	return reply
}

// Offering adds a row of buttons to a reply, unless it is empty. Its very first button is marked as the obvious next step.
func Offering(reply bot.Reply, row ...bot.Button) bot.Reply {
	if len(row) == 0 {
		return reply
	}
	reply.Buttons = append(reply.Buttons, row)
	reply.Buttons[0][0].Style = bot.Primary
	return reply
}

// SignedTenths is Signed for a number of chips that need not be whole.
func SignedTenths(chips float64) string {
	text := humanize.Commaf(math.Round(chips*10) / 10)
	switch {
	case math.Abs(chips) < 0.05:
		return Signed(0)
	case chips > 0:
		return "+" + text
	}
	return "−" + strings.TrimPrefix(text, "-")
}

// HeldText says what a player has on open rounds, if anything.
func HeldText(held int64) string {
	if held == 0 {
		return ""
	}
	return "Staked on open rounds: " + Chips(held) + "."
}

// BookName names the classic bankrolls (season 0) or a league season's.
func BookName(season int) string {
	if season == 0 {
		return "Classic rules"
	}
	return fmt.Sprintf("League, season %d", season)
}

// Chips words an amount: "1 chip", "1,500 chips".
func Chips(n int64) string { return Counted(n, "chip") }

// Unbolded readies a sentence of the chat for a terminal or a printed page. It must hold no user's text.
func Unbolded(text string) string { return strings.ReplaceAll(text, "**", "") }

// SealLine gives the seal of a round that is still in play.
func SealLine(round casino.RoundID, seal string) string {
	return fmt.Sprintf("-# Round %d is sealed: `%s`. **Proof** shows its secret at the end.", round, seal)
}
