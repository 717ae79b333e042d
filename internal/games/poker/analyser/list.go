package analyser

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/saloon/saloon/engine/poker"
)

var (
	// listFurniture is a whole line that a spreadsheet or markdown puts around hands.
	listFurniture = regexp.MustCompile(`(?i)^([\s,;|:"\x{a0}\x{feff}\x1a=*_-]*|"?sep=."?|` + "```" + `\w*|\W*c1(\W+c\d)+(\W+\pL{3,})*\W*|(\W*(card|hand)s?[ _]?\d?)+\W*)$`)
	// listRemark begins a comment or a row of totals.
	listRemark = regexp.MustCompile(`(?i)^(#|\W*(grand |sub ?)?(totals?|sum|average)\b)`)
	// listMarker is a line's number, and terminalColour comes with text copied from a terminal.
	listMarker     = regexp.MustCompile(`(?i)^\s*(#\d+[.:,;]?|\d+\)|hand ?#?\d+:|\d+[.:]\s)\s*`)
	terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)
	// cardLike is a word that may be meant as a card.
	cardLike = regexp.MustCompile(`(?i)^(\d\d?|[tjqka]).?$|[♠♣♥♦]`)
	// cardInNote is a word that has a card or a suit in it, unless that is plain English, as "as" is.
	cardInNote = regexp.MustCompile(`^(?i:((10|[2-9tjqk])[cdhs]|[cdhs](10|[2-9jqk])|a[cdh])+|jk|joker|(club|diamond|heart|spade)s?)$|^A[sS]$|[♠♣♥♦🂡-🃟]`)
	// asCommas lets one reader of CSV take every separator of columns.
	asCommas = strings.NewReplacer(";", ",", "\t", ",", "|", ",")
)

// A listRow is a hand of a list, or why a row is none.
type listRow struct {
	line int
	hand poker.Hand
	err  error
}

// readHandList gives each row of a list to take, until that fails. If titles
// is set, a few rows above the first hand that are plainly no cards are skipped.
func readHandList(game *poker.Game, list io.Reader, titles bool, take func(listRow) error) error {
	const mostTitles = 10
	lines := bufio.NewScanner(transform.NewReader(list, xunicode.BOMOverride(transform.Nop)))
	lines.Split(splitAnyLineEnding())
	var (
		above  []listRow // the titles so far, which are errors after all if no hand follows
		number int
		quoted bool // whether a quoted note goes on from the line before
	)
	takeAll := func(rows ...listRow) (err error) {
		for i := 0; i < len(rows) && err == nil; i++ {
			err = take(rows[i])
		}
		return err
	}
	for lines.Scan() {
		number++
		text, inNote := lines.Text(), quoted
		if strings.ContainsRune(text, 0) {
			return fmt.Errorf("line %d is not plain text: save the list as UTF-8", number)
		}
		quoted = quoted != (strings.Count(text, `"`)%2 == 1)
		row, isRow := readRow(game, text)
		row.line = number
		words := row.err != nil && !mayBeCards(text)
		switch {
		case !isRow, words && inNote:
		case words && titles && len(above) < mostTitles:
			above = append(above, row)
		default:
			if !words {
				above, quoted = nil, quoted && strings.Contains(text, `"`)
			}
			if err := takeAll(append(above, row)...); err != nil {
				return err
			}
			above, titles = nil, false
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d is far too long for a hand: save the list as plain text, with one hand a line", number+1)
	case err != nil:
		return fmt.Errorf("reading line %d: %w", number+1, err)
	}
	return takeAll(above...)
}

// mayBeCards reports whether a row looks more like a mistyped hand than a title.
func mayBeCards(text string) bool {
	words := strings.FieldsFunc(text, isListSeparator)
	cards := 0
	for _, word := range words {
		if read, _ := poker.Games()[0].ParseHand(word); len(read) > 0 || cardLike.MatchString(word) && !unicode.IsDigit(rune(word[len(word)-1])) {
			cards += max(len(read), 1)
		}
	}
	return cards >= 3 || 2*cards >= max(len(words), 1)
}

// readRow reads one line, unless it is blank, a comment or furniture.
func readRow(game *poker.Game, text string) (row listRow, isRow bool) {
	if cards, err := game.ParseHand(text); err == nil {
		return listRow{hand: poker.Hand(cards)}, true
	}
	text = terminalColour.ReplaceAllString(text, "")
	unmarked := listMarker.ReplaceAllString(text, "")
	whole, _, _ := strings.Cut(unmarked, "#")
	if listFurniture.MatchString(whole) || listRemark.MatchString(text) && !mayBeCards(whole) {
		return row, false
	}
	cards, err := game.ParseHand(whole)
	if err != nil {
		cards, err = handAmong(game, cellsOf(unmarked))
	}
	if hand := handBeforeNote(game, whole); err != nil && hand != nil {
		cards, err = hand, nil
	}
	if err != nil {
		return listRow{err: err}, true
	}
	return listRow{hand: poker.Hand(cards)}, true
}

// handBeforeNote returns the hand that a row begins with, if none of the words after it can be a card.
func handBeforeNote(game *poker.Game, text string) []poker.Card {
	const mostWords = 20 // "the ace of spades" five times
	words := strings.Fields(text)
	for end := 1; end < min(len(words), mostWords+1); end++ {
		hand, err := game.ParseHand(strings.Join(words[:end], " "))
		if err != nil {
			continue
		}
		if slices.ContainsFunc(strings.FieldsFunc(strings.Join(words[end:], " "), isListSeparator), cardInNote.MatchString) {
			return nil
		}
		return hand
	}
	return nil
}

func isListSeparator(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) || r == '|' }

func cellsOf(text string) []string {
	row := csv.NewReader(strings.NewReader(asCommas.Replace(text)))
	row.LazyQuotes, row.TrimLeadingSpace = true, true
	cells, _ := row.Read() // with lazy quotes, one line cannot fail
	for i := range cells {
		cells[i], _, _ = strings.Cut(cells[i], "#")
	}
	return slices.DeleteFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == "" })
}

// handAmong finds the one hand in a row: in one cell, or in five. Other cells are an index or notes.
func handAmong(game *poker.Game, cells []string) (hand []poker.Card, err error) {
	counts := make([]int, len(cells)+1) // how many cards each cell begins with
	for i, cell := range cells {
		if cards, _ := game.ParseHand(cell); len(cards) != 1 || len(strings.Fields(cell)) == 1 || strings.Contains(cell, " of ") {
			counts[i] = len(cards)
		}
	}
	mostRead := -1
	_, err = game.ParseHand("")
	for from := 0; from < len(cells); {
		to := from + 1
		for counts[from] > 0 && counts[from] < len(poker.Hand{}) && counts[to] == 1 { // neighbouring cards go together
			to++
		}
		cards, fault := game.ParseHand(strings.Join(cells[from:to], " "))
		if fault == nil && counts[to] == 1 { // the next cell may be a card to hold, or a sixth
			if next, _ := game.ParseHand(cells[to]); !slices.Contains(cards, next[0]) {
				return game.ParseHand(cells[from] + " " + cells[to])
			}
		}
		switch {
		case fault == nil && hand != nil && !slices.Equal(hand, cards):
			return nil, fmt.Errorf("there are two hands, %v and %v; give each its own line", poker.Hand(hand), poker.Hand(cards))
		case fault == nil:
			hand = cards
		case len(cards) > mostRead:
			mostRead, err = len(cards), fault
			if to < len(cells) && counts[from] == 1 { // name the cell that broke the run
				_, err = game.ParseHand(strings.Join(cells[from:to+1], " "))
				err = cmp.Or(err, fault)
			}
		}
		from = to
	}
	if hand != nil {
		return hand, nil
	}
	return nil, err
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
