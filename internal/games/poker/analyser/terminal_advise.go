package analyser

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/terminal"
)

type pokerAdviseCmd struct {
	pokerGameFlags
	terminal.ImageFlag
	All  bool     `help:"List all 32 holds, as --json does."`
	Card string   `placeholder:"simple|full" help:"Also say which line of that strategy card applies."`
	Bet  string   `default:"1" placeholder:"AMOUNT" help:"Give what each hold costs at this bet (default: ${default})."`
	Hand []string `arg:"" optional:"" help:"Five cards, such as As Qd Jh 10c 3s, or a file of one hand a line (default: standard input)."`
}

// An adviser answers hands as the flags ask.
type adviser struct {
	namedMachine
	t    *terminal.Terminal
	all  bool
	bet  float64
	card *poker.Strategy // or nil

	valueTexts map[float64]string // see valueJSON
	line       []byte
}

func (c pokerAdviseCmd) adviser(ctx context.Context, t *terminal.Terminal) (*adviser, error) {
	m, err := c.machine()
	if err != nil {
		return nil, err
	}
	bet, err := readMoney("bet", c.Bet)
	if err != nil {
		return nil, err
	}
	a := &adviser{namedMachine: m, t: t, all: c.All, bet: cards.Float(bet), valueTexts: map[float64]string{}}
	if c.Card != "" {
		a.card, err = cards.Strategy(ctx, m.game, levelOf(c.Card))
	}
	return a, err
}

func (c pokerAdviseCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	a, err := c.adviser(ctx, t)
	if err != nil {
		return err
	}
	list := t.In
	if typed := strings.Join(c.Hand, " "); len(c.Hand) > 0 {
		read, err := a.game.ParseHand(typed)
		if err == nil {
			if err := a.advise(poker.Hand(read)); err != nil {
				return err
			}
			return c.SaveImage(func() ([]byte, error) { return cards.DrawAdvice(a.game, poker.Hand(read)) })
		}
		file, errOpen := os.Open(typed)
		if errOpen != nil {
			return err
		}
		defer file.Close()
		list = file
	}
	if c.Image != "" {
		return errors.New("--image draws one hand; give the hand on the command line")
	}
	return a.adviseList(ctx, list)
}

// adviseList answers each hand of a list, and carries on past a bad one.
func (a *adviser) adviseList(ctx context.Context, list io.Reader) error {
	const mostErrors = 20
	typing := terminal.IsScreen(list)
	if typing {
		fmt.Fprintln(a.t.Err, "Type one hand a line, such as As Qd Jh 10c 3s. Ctrl+C stops.")
	}
	// A read from the keyboard cannot be interrupted, but one from a pipe can.
	piped, pipe := io.Pipe()
	defer piped.Close()
	defer context.AfterFunc(ctx, func() { pipe.CloseWithError(ctx.Err()) })()
	go func() {
		_, err := io.Copy(pipe, list)
		pipe.CloseWithError(err)
	}()

	good, bad := 0, 0
	err := readHandList(a.game, piped, !typing, func(row listRow) error {
		if row.err != nil {
			bad++
			if bad <= mostErrors || typing {
				fmt.Fprintf(a.t.Err, "saloon: line %d: %v\n", row.line, row.err)
			}
			return ctx.Err()
		}
		good++
		if good > 1 && !a.t.JSON {
			fmt.Fprintln(a.t.Out)
		}
		return errors.Join(a.advise(row.hand), ctx.Err())
	})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return err
	case bad > mostErrors:
		return fmt.Errorf("%d of %d hands could not be read, and the first %d are above: %s", bad, good+bad, mostErrors, listFormat)
	case bad > 0:
		return fmt.Errorf("%d of %d hands could not be read: %s", bad, good+bad, listFormat)
	case good == 0:
		return errors.New("there are no hands to read: give one, as in `saloon poker advise As Qd Jh 10c 3s`, or a list of one a line")
	}
	return nil
}

const listFormat = "a list is plain text, with five cards a line and # before any note"

func (a *adviser) advise(hand poker.Hand) error {
	if a.t.JSON {
		return a.writeJSON(hand)
	}
	_, err := fmt.Fprint(a.t.Out, a.notes, a.asText(hand), "\n")
	a.notes = "" // a list has them once
	return err
}

func (a *adviser) asText(hand poker.Hand) string {
	advice, best := a.game.Advise(hand), cards.BestPlay(a.game, hand)
	cost := func(hold poker.Hold) string {
		if advice.IsBest(hold) {
			return "best"
		}
		return fmt.Sprintf("%.4f", a.bet*advice.Cost(hold))
	}
	rows := []string{"\tKeep\tValue\tExactly\tCosts\tWhich is"}
	for i, hold := range advice.Ranked() {
		if i < 5 || a.all || advice.IsBest(hold) {
			value := advice.Value(hold)
			rows = append(rows, strings.Join([]string{"", cardLetters(hand.Kept(hold)), value.FloatString(4), fraction(value), cost(hold), best.Holding(hold).Why()}, "\t"))
		}
	}
	byCard := ""
	if a.card != nil {
		hold, rule := a.card.Play(hand)
		byCard = fmt.Sprintf("The card keeps %s, by line %d: %v.", cardLetters(hand.Kept(hold)), rule+1, a.card.Rules()[rule])
		if !advice.IsBest(hold) {
			byCard += " That costs " + cost(hold) + "."
		}
	}
	verdict := chat.Lines(fmt.Sprintf("Keep %s: %s.", cardLetters(hand.Kept(best.Held)), best.Why()), cards.PenaltyText(a.game, hand, cardLetters), byCard)
	return fmt.Sprintf("%s: %v\n%s\n\n%s\n%s", a.game.Title(), hand, verdict, alignTabs(rows), strings.TrimSuffix(oddsTable(a.game, advice.Chances(advice.Best())), "\n"))
}
