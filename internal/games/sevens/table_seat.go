package sevens

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/typed"
)

// A seatForm is what a player typed to join a table. One that was refused is kept for a while, and comes back filled in.
type seatForm struct {
	Round  casino.RoundID `json:"round"`
	Amount string         `json:"amount"`
	Target string         `json:"target"`
}

const (
	seatFormLife = 10 * time.Minute
	// seatFormLength is the most characters of a field that are kept.
	seatFormLength = 100
)

func seatFormName(r *bot.Request) string {
	return "table-form:" + string(r.Guild) + ":" + string(r.User.ID)
}

// errNoLastBet says that the player has no bet to repeat.
var errNoLastBet = errors.New("the player has not bet at a table")

// joinAsBefore seats a player with their last bet at any table here, or asks for their first.
func (s slash) joinAsBefore(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	reply, err := s.sitAtTable(ctx, r, func(m *match.Match) error {
		last := m.LastBet()
		if last.Chips == 0 {
			return errNoLastBet
		}
		return m.Sit(casino.InteractionID(r.ID), typed.Exactly(last.Chips), last.Target)
	})
	if errors.Is(err, errNoLastBet) {
		return s.askSeat(ctx, r)
	}
	return reply, err
}

func (s slash) sitAtTable(ctx context.Context, r *bot.Request, sit func(*match.Match) error) (bot.Reply, error) {
	return host.In(s.Kit).Seating(ctx, r, func(m *match.Match) error {
		if m.Round.Game != table.Name {
			return match.ErrUnknownRound
		}
		return sit(m)
	})
}

// positionToJoin returns the player's position and their last bet at a table, provided that they could take a seat now.
func (s slash) positionToJoin(ctx context.Context, r *bot.Request) (position casino.Position, last match.Bet, err error) {
	err = host.In(s.Kit).Look(ctx, r, chat.RoundArg(r), func(m *match.Match) error {
		if err := m.Admits(); err != nil {
			return err
		}
		position, last = m.Tx.Position(), m.LastBet()
		_, err := m.Tx.Wager(table.Name, typed.Exactly(m.Tx.House.MinBet))
		return err
	})
	return position, last, err
}

func (s slash) askSeat(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	position, last, err := s.positionToJoin(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	form := seatForm{Target: chat.Arg(cmp.Or(last.Target, targetOf(position.Target)))}
	if last.Chips > 0 {
		form.Amount = chat.Arg(last.Chips)
	}
	kept, err := s.Casino.Note(ctx, seatFormName(r))
	s.LogFault(ctx, "cannot read a refused form", err)
	if refused := (seatForm{}); json.Unmarshal([]byte(kept), &refused) == nil && refused.Round == chat.RoundArg(r) {
		form = refused
	}
	amount := chat.BetInput(position)
	amount.Value = form.Amount
	return bot.Reply{Modal: &bot.Modal{
		Title: "Take a seat", Action: bot.Do("table-seat", r.Arg(0)),
		Inputs: []bot.Input{amount, {Name: "target", Label: fmt.Sprintf("Target (1 to %d)", sevens.MaxTarget), Value: form.Target, Required: true}},
	}}, nil
}

func (s slash) takeSeat(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	reply, err := s.seatWithForm(ctx, r)
	_, misread := errors.AsType[bot.Refusal](err)
	if _, refused := errors.AsType[casino.Refusal](err); misread || refused {
		s.LogFault(ctx, "cannot keep a refused form", s.keepForm(ctx, r))
	}
	return reply, err
}

func (s slash) seatWithForm(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	amount, err := chat.ParseAmount(r.String("amount"))
	if err != nil {
		return bot.Reply{}, err
	}
	target, err := typed.ParseWhole(r.String("target"))
	if err != nil || target < 1 || target > sevens.MaxTarget {
		return bot.Reply{}, chat.Refusef(
			"A target is a whole number from 1 to %d, and the fairest is %d. Press Join again: the form has what you typed.",
			sevens.MaxTarget, sevens.FairestTarget())
	}
	return s.sitAtTable(ctx, r, func(m *match.Match) error {
		if err := m.Sit(casino.InteractionID(r.ID), amount, int(target)); err != nil {
			return err
		}
		return host.Notice(chat.ReadAs(amount))
	})
}

func (s slash) keepForm(ctx context.Context, r *bot.Request) error {
	field := func(name string) string { return fmt.Sprintf("%.*s", seatFormLength, r.String(name)) }
	data, err := json.Marshal(seatForm{chat.RoundArg(r), field("amount"), field("target")})
	if err != nil {
		return err
	}
	return s.Casino.ChangeRound(ctx, casino.GuildID(r.Guild), 0, func(tx *casino.Tx) error {
		tx.SaveNote(seatFormName(r), data, seatFormLife, casino.UserID(r.User.ID))
		return nil
	})
}
