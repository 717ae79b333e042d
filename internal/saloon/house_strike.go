package saloon

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// strikeCommand takes text, since Discord's list of people leaves out those who have left.
func (s *Saloon) strikeCommand() bot.Command {
	return bot.Command{
		Name: "strike", Description: "Remove a departed player from the boards", Handle: s.strike,
		Options: []bot.Option{{Name: "player", Description: "Their name as the boards show it", Required: true, Max: 100, Suggest: s.suggestContenders}},
	}
}

// contenderLabel tells apart people with one name.
func contenderLabel(c league.Contender) string { return fmt.Sprintf("%s (%s)", c.Name, c.User) }

func (s *Saloon) suggestContenders(ctx context.Context, r *bot.Request, typed string) (choices []bot.Choice) {
	if !r.Manager {
		return nil
	}
	contenders, err := s.league.Contenders(ctx, casino.GuildID(r.Guild))
	s.kit.LogFault(ctx, "cannot suggest players", err)
	for _, c := range contenders {
		if label := contenderLabel(c); strings.Contains(strings.ToLower(label), plainName(typed)) {
			choices = append(choices, bot.Choice{Name: label, Value: string(c.User)})
		}
	}
	return choices
}

func plainName(typed string) string {
	return strings.ToLower(strings.TrimPrefix(strings.TrimSpace(bot.Clean(typed)), "@"))
}

// findContender reads an id, a mention, a suggestion or a name. An id wins over a name that looks like one.
func findContender(contenders []league.Contender, typed string) (league.Contender, error) {
	id := strings.Trim(typed[strings.LastIndex(typed, "(")+1:], " <@!>)")
	if i := slices.IndexFunc(contenders, func(c league.Contender) bool { return string(c.User) == id }); i >= 0 {
		return contenders[i], nil
	}
	named := slices.DeleteFunc(contenders, func(c league.Contender) bool { return plainName(c.Name) != plainName(typed) })
	switch len(named) {
	case 0:
		return league.Contender{}, bot.Refuse("Nobody on this server's boards goes by that. Type part of the name, and pick from the list.")
	case 1:
		return named[0], nil
	}
	return league.Contender{}, chat.Refusef("%d players have that name. Pick one from the list, which starts with whoever has been away longest.", len(named))
}

func (s *Saloon) strike(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	contenders, err := s.league.Contenders(ctx, casino.GuildID(r.Guild))
	if err != nil {
		return bot.Reply{}, err
	}
	struck, err := findContender(contenders, r.String("player"))
	if err != nil {
		return bot.Reply{}, err
	}
	if err := s.league.Strike(ctx, chat.CallerOf(r), struck.Member); err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Text: chat.Lines(
		fmt.Sprintf("%s struck **%s** off the boards.", chat.NameOf(r.User.Name), chat.NameOf(struck.Name)),
		"-# Their chips and records are kept, and their next game here puts them back.")}, nil
}
