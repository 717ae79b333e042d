package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/table"
	dice "github.com/saloon/saloon/internal/games/sevens"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/migrate"
	"github.com/saloon/saloon/internal/terminal"
)

type verifyCmd struct {
	Round  int64  `arg:"" optional:"" help:"A round in the database. Or give --secret and --nonce, which need no database."`
	Secret string `placeholder:"HEX" help:"The round's secret, as /verify shows it."`
	Nonce  string `placeholder:"ID" help:"The round's nonce, as /verify shows it."`
	Seal   string `placeholder:"HEX" help:"The seal shown before the bet. Fails unless the secret matches it."`
	Seats  int    `default:"1" placeholder:"N" help:"For a showdown or a match, the number of players (default: 1)."`
	Poker  string `placeholder:"GAME" help:"Deal cards for this poker game, such as classic, instead of dice."`
	Match  string `placeholder:"NAME" help:"Deal a whole match, such as draw, standoff, duel or rush. Give its --seats, and a duel's game as --poker."`
	Hands  *int   `placeholder:"N" help:"For poker, the number of hands drawn to the deal (default: 1). For --match draw, the number in the match (default: 8)."`

	FirstRules bool `help:"With --match, deal by the game's first rules, for a round that was played before they changed."`
}

// A verdict is a recomputed round. Dice and cards are given apart only when there is no database to compare with.
type verdict struct {
	Round  casino.RoundID `json:"round,omitempty"`
	OK     bool           `json:"ok"`
	Seal   string         `json:"seal"`
	Secret string         `json:"secret"`
	Nonce  string         `json:"nonce"`
	Lines  []string       `json:"lines"`
	Games  []sevens.Game  `json:"games,omitempty"`
	Cards  []string       `json:"cards,omitempty"`
}

func (c verifyCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	switch {
	case c.Round != 0 && c.Secret+c.Nonce+c.Poker+c.Match == "":
		return withBooks(ctx, bank.OpenToRead, func(books *bank.Bank) error {
			if err := migrate.Convert(ctx, books); err != nil {
				return err
			}
			kit := chat.NewKit(casino.New(books, casino.Options{}), nil, commands.Families())
			proof, err := match.In(kit).VerifyAny(ctx, casino.RoundID(c.Round))
			if err == nil {
				err = proof.Unprovable()
			}
			if err != nil {
				return err
			}
			return c.conclude(t, verdict{
				Round: proof.Round, OK: proof.Sealed && proof.Same, Seal: proof.Seal, Secret: proof.Secret, Nonce: proof.Nonce, Lines: proof.Lines,
			})
		})
	case c.Round == 0 && c.Secret != "" && c.Nonce != "":
		v, err := c.recompute()
		if err != nil {
			return err
		}
		return c.conclude(t, v)
	}
	return errors.New("give either a round, as in `saloon verify 12`, or both --secret and --nonce")
}

func (c verifyCmd) recompute() (verdict, error) {
	secret, err := fair.ParseSecret(c.Secret)
	if err != nil {
		return verdict{}, fmt.Errorf("--secret: %w", err)
	}
	v, luck := verdict{OK: true, Seal: secret.Seal(), Secret: secret.String(), Nonce: c.Nonce}, fair.New(secret, c.Nonce)
	if c.Match != "" {
		v.Lines, err = c.dealMatch(luck)
		return v, err
	}
	if c.Poker != "" {
		game, err := poker.Lookup(c.Poker)
		if err != nil {
			return v, fmt.Errorf("--poker: %w", err)
		}
		hands := *cmp.Or(c.Hands, new(1))
		if hands < 1 || hands > 10 {
			return v, errors.New("--hands must be from 1 to 10")
		}
		deals := game.Deals(luck, hands)
		cards := slices.Clone(deals[0][:5])
		v.Lines = []string{"Dealt " + deals[0].Hand().String()}
		for _, deal := range deals {
			cards, v.Lines = append(cards, deal[5:]...), append(v.Lines, "Next  "+poker.Hand(deal[5:]).String())
		}
		for _, card := range cards {
			v.Cards = append(v.Cards, card.String())
		}
		return v, nil
	}
	if c.Seats < 1 || c.Seats > dice.MaxSeats {
		return v, fmt.Errorf("--seats must be from 1 to %d", dice.MaxSeats)
	}
	for range c.Seats {
		game := sevens.Play(luck)
		v.Games, v.Lines = append(v.Games, game), append(v.Lines, game.String())
	}
	return v, nil
}

// dealMatch lists what chance deals to one of the games that the house's characters can play.
func (c verifyCmd) dealMatch(luck casino.Source) ([]string, error) {
	setup := match.Setup{Seats: c.Seats}
	if c.Poker != "" {
		game, err := poker.Lookup(c.Poker)
		if err != nil {
			return nil, fmt.Errorf("--poker: %w", err)
		}
		setup.Options = game.Name()
	}
	if c.Hands != nil && strings.EqualFold(c.Match, table.Game.Name) {
		setup.Options = strconv.Itoa(*c.Hands)
	}
	var names []string
	for g := range chat.NewKit(nil, nil, commands.Families()).Games() {
		game, ok := g.(match.Playable)
		if !ok || !game.HasRegulars() {
			continue
		}
		about := game.Info()
		names = append(names, about.Name)
		if !strings.EqualFold(c.Match, about.Name) {
			continue
		}
		if c.Seats < 1 || c.Seats > about.Seats.Max {
			return nil, fmt.Errorf("--seats must be from 1 to %d", about.Seats.Max)
		}
		if !c.FirstRules {
			setup.Options = cmp.Or(setup.Options, about.Options)
		}
		state, err := game.Begin(setup, luck)
		if err != nil {
			return nil, err
		}
		return state.Proof(), nil
	}
	return nil, fmt.Errorf("--match must be one of %s", strings.Join(names, ", "))
}

func (c verifyCmd) conclude(t *terminal.Terminal, v verdict) error {
	var fault error
	text := fmt.Sprintf("Seal   %s\nSecret %s\nNonce  %s\n%s", v.Seal, v.Secret, v.Nonce, strings.Join(v.Lines, "\n"))
	switch {
	case !v.OK:
		fault = fmt.Errorf("round %d does not check out: its secret does not give its seal and what was played", v.Round)
	case c.Seal != "" && !strings.EqualFold(c.Seal, v.Seal):
		v.OK, fault = false, errors.New("the secret does not match --seal")
	case v.Round != 0:
		text += "\nThe secret matches its seal, and deals exactly what was played."
	case c.Seal != "":
		text += "\nThe secret matches the seal."
	}
	return errors.Join(terminal.Report(t, v, text), fault)
}
