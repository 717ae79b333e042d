package poker

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/terminal"
)

var (
	// listFurniture is a whole line that a spreadsheet or markdown puts around hands.
	listFurniture = regexp.MustCompile(`(?i)^([\s,;|:"\x{a0}\x{feff}\x1a-]*|"?sep=."?|` + "```" + `\w*|\W*c1(\W+c\d)+\W*|(\W*(card|hand)s?[ _]?\d?)+\W*)$`)
	// listMarker is a bullet or a line's number, and terminalColour comes with text copied from a terminal.
	listMarker     = regexp.MustCompile(`(?i)^\s*(\*|\d+\)|hand ?\d+:|\d+[.:])\s+`)
	terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)
)

// adviseList answers each hand of a list, and carries on past a bad one.
func (c pokerAdviseCmd) adviseList(ctx context.Context, t *terminal.Terminal, game *poker.Game, list io.Reader) error {
	if c.Image != "" {
		return errors.New("--image draws one hand; give the hand on the command line")
	}
	if terminal.IsScreen(list) {
		fmt.Fprintln(t.Err, "Type one hand a line, such as As Qd Jh 10c 3s. Ctrl+C stops.")
	}
	// A read from the keyboard cannot be interrupted, but one from a pipe can.
	piped, pipe := io.Pipe()
	defer piped.Close()
	defer context.AfterFunc(ctx, func() { pipe.CloseWithError(ctx.Err()) })()
	go func() {
		_, err := io.Copy(pipe, list)
		pipe.CloseWithError(err)
	}()

	lines := textLines(piped)
	number, good, bad := 0, 0, 0
	for lines.Scan() && ctx.Err() == nil {
		number++
		text, _, _ := strings.Cut(terminalColour.ReplaceAllString(lines.Text(), ""), "#")
		if listFurniture.MatchString(text) {
			continue
		}
		cards, err := game.ParseHand(listMarker.ReplaceAllString(text, ""))
		if err != nil {
			fmt.Fprintf(t.Err, "saloon: line %d: %v\n", number, err)
			bad++
			continue
		}
		if good++; good > 1 && !t.JSON {
			fmt.Fprintln(t.Out)
		}
		if err := c.advise(t, game, poker.Hand(cards)); err != nil {
			return err
		}
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return fmt.Errorf("line %d is far too long for a hand: save the list as plain text, with one hand a line", number+1)
	case lines.Err() != nil:
		return fmt.Errorf("reading line %d: %w", number+1, lines.Err())
	case bad > 0:
		return fmt.Errorf("%d of %d hands could not be read: a list is plain text, with five cards a line and # before any note", bad, good+bad)
	case good == 0:
		return errors.New("there are no hands to read: give one, as in `saloon poker advise As Qd Jh 10c 3s`, or a list of one a line")
	}
	return nil
}

// textLines reads UTF-8 or UTF-16 with any line ending. Dropping NULs recovers
// the letters of UTF-16 with no byte-order mark, such as PowerShell's >> appends.
func textLines(text io.Reader) *bufio.Scanner {
	dropNULs := runes.Remove(runes.Predicate(func(r rune) bool { return r == 0 }))
	lines := bufio.NewScanner(transform.NewReader(text, transform.Chain(unicode.BOMOverride(transform.Nop), dropNULs)))
	lines.Split(splitAnyLineEnding())
	return lines
}

// splitAnyLineEnding cuts at LF, CRLF or CR, without waiting to see what follows a CR.
func splitAnyLineEnding() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		if n := bytes.IndexAny(data[start:], "\r\n"); n >= 0 {
			afterCR = data[start+n] == '\r'
			return start + n + 1, data[start : start+n], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}
