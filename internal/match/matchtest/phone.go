package matchtest

import (
	"bytes"
	"image"
	_ "image/gif" // a time-lapse
	_ "image/png"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
)

// The sizes in this file are in pixels, and were read off the playground at 360 by 740.
const (
	// ScreenHeight is how much of a channel a phone shows.
	ScreenHeight = 632
	pictureWidth = 323
)

// Height estimates a view's on a phone, from its first line of text to its foot.
func Height(view bot.Reply) int {
	sum := 0
	for line := range strings.Lines(view.Text) {
		if small, ok := strings.CutPrefix(line, "-# "); ok {
			sum += 18 * wrapped(small, 54)
		} else {
			sum += 22 * wrapped(line, 43)
		}
	}
	for _, e := range view.Embeds {
		sum += 34 + 19*wrapped(e.Text, 49) + 30*wrapped(e.Title, 40)
		if e.Footer != "" {
			sum += 8 + 16*wrapped(e.Footer, 57)
		}
	}
	for _, file := range view.Files {
		if size, _, err := image.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
			sum += 12 + min(size.Height*pictureWidth/size.Width, 300)
		} else {
			sum += 60 // a download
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
	if view.Private {
		sum += 26
	}
	return sum
}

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
