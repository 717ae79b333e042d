package western

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/typed"
)

// linesNote names the shared note that is the only copy of a game's lines. So each is
// in its author's export, goes when they are forgotten, and is pruned with the note.
func linesNote(round casino.RoundID) string { return "western-lines:" + chat.Arg(round) }

// A writtenLine is what a player wrote for a gap. Its JSON keys are stored.
type writtenLine struct {
	Round  casino.RoundID `json:"round"`
	Seat   int            `json:"seat"`
	Gap    int            `json:"gap"`
	Author string         `json:"author"`
	Text   string         `json:"line"`
}

func readLines(note casino.SharedNote, err error) ([]writtenLine, error) {
	lines := make([]writtenLine, len(note.Lines))
	for i := 0; i < len(lines) && err == nil; i++ {
		err = json.Unmarshal(note.Lines[i].Data, &lines[i])
	}
	return lines, err
}

// findLine returns the index of a seat's line for a gap, or -1.
func findLine(lines []writtenLine, seat, gap int) int {
	return slices.IndexFunc(lines, func(l writtenLine) bool { return l.Seat == seat && l.Gap == gap })
}

// replaceLine deletes a seat's line for a gap and, if this one has any text, stores it as the acting player's.
func replaceLine(tx *casino.Tx, line writtenLine) error {
	return tx.ChangeSharedNote(linesNote(line.Round), func(note *casino.SharedNote) error {
		lines, err := readLines(*note, nil)
		if err != nil {
			return err
		}
		if at := findLine(lines, line.Seat, line.Gap); at >= 0 {
			note.Lines = slices.Delete(note.Lines, at, at+1)
		}
		if line.Text == "" {
			return nil
		}
		data, err := json.Marshal(line)
		note.Head, note.Lines = json.RawMessage("{}"), append(note.Lines, casino.SharedLine{People: []casino.UserID{tx.Me.User}, Data: data})
		return err
	})
}

// Read finds the lines.
func (w writers) Read(tx *casino.Tx) (_ writers, err error) {
	if tx.Round != nil {
		w.written, err = readLines(tx.SharedNote(linesNote(tx.Round.ID)))
	}
	return w, err
}

// textOf returns the words of an entry for a gap, or "" if it has been struck or its author has taken it away.
func (w writers) textOf(film *western.Film, gap int, e western.Entry) string {
	if e.Seat == western.House {
		return film.Gaps[gap].House[e.Line]
	}
	at := findLine(w.written, e.Seat, gap)
	if at < 0 || e.Struck {
		return ""
	}
	return w.written[at].Text
}

const (
	// writeAction submits a player's lines. Its argument is the round.
	writeAction = "western-write"
	// askStrikeAction opens the form that strikeAction submits. Their arguments are the round, and the step whose lines are numbered.
	askStrikeAction, strikeAction = "western-ask-strike", "western-strike"
)

func gapField(gap int) string { return "gap" + strconv.Itoa(gap+1) }

// Form asks for a seat's lines, and holds any that it has written.
func (w writers) Form(t match.Table, seat int, _ string) (bot.Modal, error) {
	if len(w.GapsOf(seat)) == 0 {
		return bot.Modal{}, bot.Refuse("The lines were handed out before you sat down. You can vote on them when the film rolls.")
	}
	film, _, err := w.film(t)
	if err != nil {
		return bot.Modal{}, err
	}
	form := bot.Modal{Title: film.Title, Action: bot.Do(writeAction, chat.Arg(t.Round))}
	for _, gap := range w.GapsOf(seat) {
		form.Inputs = append(form.Inputs, bot.Input{
			Name: gapField(gap), Label: film.Gaps[gap].Speaker + "'s line", Description: film.Gaps[gap].SetUp,
			Value: w.textOf(film, gap, western.Entry{Seat: seat}), MaxLength: western.MaxLine,
		})
	}
	return form, nil
}

// cleanLine makes typed text one line, without any quotation marks around the whole of it.
func cleanLine(text string) string {
	text = bot.Clean(text)
	inner := strings.Trim(text, `"“” `)
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	if strings.ContainsRune(`"“`, first) && strings.ContainsRune(`"”`, last) && !strings.ContainsAny(inner, `"“”`) {
		return inner
	}
	return text
}

// write stores the lines of a submitted form. A field left empty changes nothing.
func (s slash) write(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var lines []writtenLine
	var gaps []int
	for gap := range western.Gaps {
		text := cleanLine(r.String(gapField(gap)))
		length := utf8.RuneCountInString(text)
		if length > western.MaxLine {
			return bot.Reply{}, chat.Refusef("A line can have %d characters, and one of yours has %d. Press **Write** again.", western.MaxLine, length)
		}
		if length > 0 {
			lines, gaps = append(lines, writtenLine{Round: chat.RoundArg(r), Gap: gap, Author: screenName(r.User), Text: text}), append(gaps, gap)
		}
	}
	if len(lines) == 0 {
		return bot.Reply{}, bot.Refuse("Both lines were empty. Press **Write** again, or leave them to the house.")
	}
	return host.In(s.Kit).Press(ctx, r, chat.RoundArg(r), func(m *match.Match) error {
		w, _, err := readMatch[writers](m)
		if err != nil {
			return err
		}
		if !w.Writing() {
			return bot.Refuse("Too late: the film is rolling, and the house has written for you. You can still vote.")
		}
		err = m.Move(w.Step, moveOf(wroteMove, gaps...))
		seat := m.SeatOf(m.Tx.Me.ID)
		for i := 0; i < len(lines) && err == nil; i++ {
			lines[i].Seat = seat
			err = replaceLine(m.Tx, lines[i])
		}
		if err == nil && m.Step() == w.Step && slices.Contains(m.State().Status().Waiting, seat) {
			return host.Notice("One line is in, and one to go. **Write** opens them again.")
		}
		return err
	})
}

func mayStrike(r *bot.Request, m *match.Match) error {
	if r.Manager || m.IsHost() {
		return nil
	}
	return bot.Refuse("Only this game's host or a manager can strike a line.")
}

// pointsStand is said of a strike after the end. The result is settled by then, and a host who has lost cannot strike their way to a win.
const pointsStand = "The game is over, so the scores stand."

// askStrike asks which of the numbered lines is to go.
func (s slash) askStrike(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	w, _, err := lookAt[writers](ctx, s.Kit, r, func(m *match.Match) error { return mayStrike(r, m) })
	label, effect := "Its number", "It loses its votes, and its author is not named."
	if w.Over() {
		effect = pointsStand
	}
	if int(chat.NumberArg(r, 1)) > len(w.Contests) {
		label = "Its number, which Script shows"
	}
	return bot.Reply{Modal: &bot.Modal{Title: "Strike a line", Action: bot.Do(strikeAction, r.Args...), Inputs: []bot.Input{{
		Name: "number", Label: label, Description: "The line is deleted for good. " + effect, Required: true, MaxLength: 3,
	}}}}, err
}

// numbered returns the contest and the entry that have a number, from 1, in a step's view: on its ballot, or among the winners at the end.
func (w writers) numbered(step, number int) (contest, entry int, found bool) {
	if step > len(w.Contests) && w.Over() && number >= 1 && number <= len(w.Contests) {
		c := w.Contests[number-1]
		winner, _ := c.Winner()
		entry = slices.Index(c.Entries, winner)
		return number - 1, entry, entry >= 0
	}
	shown := step >= 1 && step <= min(w.Step, len(w.Contests))
	return step - 1, number - 1, shown && number >= 1 && number <= len(w.Contests[step-1].Entries)
}

// strike deletes a line. While the game is on, the line also loses its votes.
func (s slash) strike(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	number, _ := strconv.Atoi(strings.Trim(typed.Fold(r.String("number")), " .#"))
	return host.In(s.Kit).Press(ctx, r, chat.RoundArg(r), func(m *match.Match) error {
		w, t, err := readMatch[writers](m)
		if err := cmp.Or(err, mayStrike(r, m)); err != nil {
			return err
		}
		contest, entry, found := w.numbered(int(chat.NumberArg(r, 1)), number)
		if !found {
			return bot.Refuse("No line has that number. Press **Strike** again, and type the number that stands before the line.")
		}
		c := w.Contests[contest]
		line := writtenLine{Round: t.Round, Seat: c.Entries[entry].Seat, Gap: c.Gap}
		if findLine(w.written, line.Seat, line.Gap) < 0 {
			return bot.Refuse("That line is the house's own, or has gone already.")
		}
		if !m.Open() {
			return cmp.Or[error](replaceLine(m.Tx, line), host.Notice("The line is deleted. "+pointsStand))
		}
		if !c.Entries[entry].Struck {
			err = m.Intervene(moveOf(strikeMove, contest, entry))
		}
		if err != nil {
			return err
		}
		return replaceLine(m.Tx, line)
	})
}
