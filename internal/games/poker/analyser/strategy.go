package analyser

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A strategyCard is a strategy, with what it is for.
type strategyCard struct {
	*poker.Strategy
	game  *poker.Game
	level poker.Level
}

func cardFor(ctx context.Context, game *poker.Game, level poker.Level) (strategyCard, error) {
	strategy, err := cards.Strategy(ctx, game, level)
	return strategyCard{strategy, game, level}, err
}

// summary sets the card's return beside best play's.
func (c strategyCard) summary() string {
	best := c.game.Analyse().Return
	return fmt.Sprintf("The %s card for %s has %s and returns **%s**. Best play returns %s, so it gives up %s points.",
		c.level, c.game.Title(), chat.Counted(len(c.Rules()), "line"), returnText(c.Return(), 4),
		returnText(best, 4), cards.Decimals(100*cards.Float(new(big.Rat).Sub(best, c.Return()))))
}

// howToRead explains the words that the card uses.
func (c strategyCard) howToRead() string {
	text := "Hold the first line that fits. If it fits in two ways, keep the lower cards; aces are high."
	uses := func(word string) bool {
		return slices.ContainsFunc(c.Rules(), func(r poker.Rule) bool { return strings.Contains(strings.ToLower(r.String()), word) })
	}
	if uses("high card") || uses("high pair") {
		var ranks []string
		for r := c.game.LowestHighCard(); r <= poker.Ace; r++ {
			ranks = append(ranks, r.String())
		}
		text += " High cards are those whose pair pays: " + strings.Join(ranks, ", ") + "."
	}
	if uses("gap") {
		text += " A gap is a rank missing between the natural cards."
	}
	if uses("with no") {
		text += " Keep every wild card, and count it: with one, 4 to a flush takes three others."
	}
	return text
}

// sheetName is that of a listed machine only if the pays are its own.
func (c strategyCard) sheetName() string {
	name := c.game.Name()
	if !cards.IsListed(c.game) {
		name = strings.ReplaceAll(strings.ToLower(c.game.Title()), " ", "-")
	}
	return fmt.Sprintf("%s-%s.pdf", name, c.level)
}

// exampleText writes a rule's example with the held cards first, between two marks.
func exampleText(rule poker.Rule, write func([]poker.Card) string, before, after string) string {
	held, rest := before+write(rule.Example.Kept(rule.Keep))+after, rule.Example.Kept(poker.HoldAll&^rule.Keep)
	switch rule.Keep {
	case 0:
		return write(rest)
	case poker.HoldAll:
		return held
	}
	return held + " " + write(rest)
}

var levelOption = bot.Option{Name: "level", Description: "A short card, or one close to best play (default: full)", Choices: []bot.Choice{
	{Name: "simple", Value: string(poker.Simple)}, {Name: "full", Value: string(poker.Full)},
}}

func cardButton(game *poker.Game) bot.Button {
	return bot.Button{Label: "Strategy card", Action: bot.Do("poker-card", gameArg(game))}
}

func (s slash) strategy(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	return s.withCard(ctx, r, c.game, poker.Level(cmp.Or(r.String("level"), string(poker.Full))), true, func(card strategyCard) bot.Reply {
		reply := s.cardPage(card, 0)
		reply.Text = chat.Lines(reply.Text, c.smallPrint())
		return reply
	})
}

// levelArg reads a button's second argument, which is the first letter of a level.
func levelArg(r *bot.Request) poker.Level {
	if r.Arg(1) == "s" {
		return poker.Simple
	}
	return poker.Full
}

func (s slash) openCard(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	return s.withCard(ctx, r, c.game, levelArg(r), true, func(card strategyCard) bot.Reply { return s.cardPage(card, int(chat.NumberArg(r, 2))) })
}

func (s slash) turnCardPage(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	reply, err := s.openCard(ctx, r, c)
	return chat.Updating(reply), err
}

// shareCard posts the whole card, without examples, so that nobody turns another reader's page.
func (s slash) shareCard(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	return s.withCard(ctx, r, c.game, levelArg(r), false, func(card strategyCard) bot.Reply {
		return chat.Offering(s.cardReply(card, 0, len(card.Rules()), false), bot.Button{Label: "See examples", Action: bot.Do("poker-card", r.Args...)})
	})
}

// withCard answers from a cached card, or derives it in the job pool.
func (s slash) withCard(ctx context.Context, r *bot.Request, game *poker.Game, level poker.Level, private bool, answer func(strategyCard) bot.Reply) (bot.Reply, error) {
	if strategy, ok := cards.CachedStrategy(game, level); ok {
		reply := answer(strategyCard{strategy, game, level})
		reply.Private = private
		return reply, nil
	}
	return s.RunJob(ctx, r, chat.Job{Title: "Strategy for " + game.Title(), Cost: cards.StrategyCost, Private: private, Run: func(ctx context.Context, _ int, _ func(float64)) (bot.Reply, error) {
		c, err := cardFor(ctx, game, level)
		if err != nil {
			return bot.Reply{}, err
		}
		return answer(c), nil
	}})
}

func (s slash) cardPage(c strategyCard, page int) bot.Reply {
	const mostOnAPage = 10
	lines := len(c.Rules())
	pages := (lines + mostOnAPage - 1) / mostOnAPage
	page = min(max(page, 0), pages-1)
	reply := s.cardReply(c, page*lines/pages, (page+1)*lines/pages, true)
	reply.Embeds[0].Title += fmt.Sprintf(" · page %d of %d", page+1, pages)
	game, other := gameArg(c.game), poker.Simple
	if c.level == poker.Simple {
		other = poker.Full
	}
	turn := func(label string, level poker.Level, to int) bot.Button {
		return bot.Button{Label: label, Action: bot.Do("poker-page", game, string(level[:1]), chat.Arg(to)), Disabled: to < 0 || to >= pages}
	}
	reply.Buttons = [][]bot.Button{{
		turn("Previous", c.level, page-1), turn("Next", c.level, page+1), turn(cards.Capital(string(other))+" card", other, 0),
		cards.ShareButton("poker-share-card", game, string(c.level[:1])),
	}}
	return reply
}

// cardReply lists some of a card's lines, and attaches all of it as a sheet.
func (s slash) cardReply(c strategyCard, from, to int, examples bool) bot.Reply {
	var lines []string
	section := ""
	for i, rule := range c.Rules()[from:to] {
		if rule.Section != section {
			lines, section = append(lines, "__"+rule.Section+"__"), rule.Section
		}
		lines = append(lines, fmt.Sprintf("**%d** · %s", from+i+1, rule.Text))
		if examples {
			lines = append(lines, "-# "+exampleText(rule, cards.Text, "**[", "]**"))
		}
	}
	reply := chat.Card(c.game.Title(), chat.Lines(lines...))
	reply.Text, reply.Embeds[0].Footer = c.summary(), c.howToRead()
	if sheet, err := printSheet(c); err == nil {
		reply.Files = []bot.File{{Name: c.sheetName(), Data: sheet}}
	} else {
		s.Log.Error("cannot print a strategy card", "error", err)
	}
	return reply
}
