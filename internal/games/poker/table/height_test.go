package table

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/match"
)

// The sizes here are in pixels, and were read off the playground at 360 by 740.
const screenHeight = 632

var timeShown = regexp.MustCompile(`<t:-?\d+:R>`)

// wrapped counts the lines that a text takes, at so many characters to each.
func wrapped(text string, width int) (lines int) {
	text = strings.ReplaceAll(timeShown.ReplaceAllString(text, "in 25 seconds"), "**", "")
	for line := range strings.Lines(text) {
		left := 0
		for word := range strings.FieldsSeq(line) {
			size := utf8.RuneCountInString(word)
			if size > left {
				lines, left = lines+1, width
			}
			left -= size + 1
		}
	}
	return lines
}

// height estimates a view's, from its first line of text to its foot.
func height(view bot.Reply, picture int, private bool) int {
	sum := 70 + picture + 19*wrapped(view.Embeds[0].Text, 49)
	for line := range strings.Lines(view.Text) {
		if small, ok := strings.CutPrefix(line, "-# "); ok {
			sum += 18 * wrapped(small, 54)
		} else {
			sum += 22 * wrapped(line, 43)
		}
	}
	for _, row := range view.Buttons {
		left := 0
		for _, button := range row {
			width := max(22+13*utf8.RuneCountInString(button.Label)/2, 52)
			if width > left {
				sum, left = sum+50, 344
			}
			left -= width + 6
		}
	}
	if private {
		sum += 26
	}
	return sum
}

func TestEveryViewFitsAPhone(t *testing.T) {
	t.Parallel()
	fitsAPhone(t, "ann", true)
}

func TestEveryHandFitsAPhoneWithTheLongestNames(t *testing.T) {
	t.Parallel()
	fitsAPhone(t, "Cassandra Montgomery-Fitzgerald", false)
}

func fitsAPhone(t *testing.T, name string, withResult bool) {
	const ownCards, twoSeats, moreSeats, stacks = 106, 116, 178, 162
	const tallyAndSameAgain = 3*18 + 50
	playAtRandom(t, 40, name, func(table match.Table, e event) {
		s := e.after
		for seat := channel; seat < len(s.Seats) && s.BuyIn < 10_000; seat++ {
			view, picture := viewFor(s, table, seat), moreSeats
			switch {
			case s.Over && (seat != channel || !withResult):
				continue
			case s.Over:
				picture = stacks + tallyAndSameAgain
			case seat != channel && s.Hand.Players[seat].Live() && s.Hand.Stage != draw.Showdown:
				picture = ownCards
			case len(s.Seats) == 2:
				picture = twoSeats
			}
			if over := height(view, picture, seat != channel) - screenHeight; over > 0 {
				t.Errorf("%d pixels too tall:\n%s\n%s", over, view.Text, view.Embeds[0].Text)
			}
		}
	})
}
