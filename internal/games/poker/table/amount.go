package table

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/typed"
)

// Form asks the seat to act what it raises to.
func (s state) Form(_ match.Table, seat int, _ string) (bot.Modal, error) {
	choices := s.Hand.Choices()
	if _, err := s.Act(seat, draw.Move{Verb: draw.Raise, To: choices.Least}); err != nil {
		return bot.Modal{}, refusal(err)
	}
	return bot.Modal{Title: fmt.Sprintf("The pot is %s", number(s.Hand.Pot())), Inputs: []bot.Input{{
		Name: "amount", Label: raiseLabel(s.Hand.Table) + " how much?", Required: true, MaxLength: 40,
		Placeholder: fmt.Sprintf("%s to %s, or half pot", number(choices.Least), number(choices.Most)),
	}}}, nil
}

// refusal words an engine's error for players, unless that has been done.
func refusal(err error) error {
	if _, worded := errors.AsType[bot.Refusal](err); worded {
		return err
	}
	return match.NotCounted(err)
}

func (s state) raiseAsTyped(seat int, text string) (draw.Match, error) {
	if _, err := s.Act(seat, draw.Move{Verb: draw.Raise, To: s.Hand.Choices().Least}); err != nil {
		return s.Match, err
	}
	to, err := readRaise(s.Hand.Table, text)
	if err != nil {
		return s.Match, err
	}
	return s.Act(seat, draw.Move{Verb: draw.Raise, To: to})
}

// betVerb matches the form's own words, if they are typed again before the amount.
var betVerb = regexp.MustCompile(`^(bet|raise to|to) `)

// readRaise reads a number of chips, all of them, or a size as poker players name it.
func readRaise(t draw.Table, text string) (int64, error) {
	choices := t.Choices()
	text = betVerb.ReplaceAllString(typed.Fold(text), "")
	switch text {
	case "min", "minimum", "least":
		return choices.Least, nil
	case "half pot", "half the pot", "half-pot", "1/2 pot":
		return t.PotRaise(50), nil
	case "pot", "the pot":
		return t.PotRaise(100), nil
	}
	amount, err := chat.ParseAmount(text)
	if err != nil {
		return 0, err
	}
	to := amount.Of(choices.Most)
	if _, fixed := amount.Fixed(); !fixed && to != choices.Most {
		return 0, fmt.Errorf("that could be a share of your stack, %s, or of the pot, %s. Type the number that you mean", number(to), number(amount.Of(t.Pot())))
	}
	return to, nil
}
