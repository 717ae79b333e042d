package saloon

import (
	"context"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// The pages behind the menu of /help are made from the commands and the list of games, so none can drift from them.

// The pages of /help. Each game's command has one too, under its own name.
const homePage, friendsPage, chipsPage = "home", "friends", "chips"

func (s *Saloon) helpCommand() bot.Command {
	actions := map[string]bot.Handler{"help-page": s.help, chat.StartAction: s.askStart, startFormAction: s.start}
	return bot.Command{Name: "help", Description: "What you can play here", Private: true, Handle: s.help, Actions: actions}
}

// A guide is the pages of /help for one player.
type guide struct {
	*Saloon
	position casino.Position
	inGuild  bool
	// alone says that nobody else is in this chat.
	alone bool
}

func (s *Saloon) help(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	// Help needs no books. Without them it offers no bets.
	position, err := s.casino.Position(ctx, chat.PlayerOf(r))
	s.kit.LogFault(ctx, "cannot tell which bets to offer", err)
	position.OnBreak = position.OnBreak || err != nil

	g := guide{s, position, r.Guild != "", r.InBotDM()}
	reply := g.page(append(r.Selected, homePage)[0])
	reply.Select = &bot.Select{Placeholder: "Every game and command…", Choices: g.contents(), Action: bot.Do("help-page")}
	reply.Private, reply.Update = true, true
	return reply, nil
}

func (g guide) contents() []bot.Choice {
	pages := []bot.Choice{{Name: "What to play", Value: homePage}, {Name: "Every game for friends", Value: friendsPage}}
	for _, c := range g.gameCommands() {
		pages = append(pages, bot.Choice{Name: "/" + c.Name, Value: "/" + c.Name})
	}
	return append(pages, bot.Choice{Name: "Chips, you and the house", Value: chipsPage})
}

func (g guide) page(name string) bot.Reply {
	switch name {
	case friendsPage:
		return g.friendsPage()
	case chipsPage:
		reply := bot.Reply{Text: chat.Lines("**Chips, you and the house**", described(leaves(g.ownCommands()...)),
			"-# Only members with Manage Server see `/house`.",
			"-# Your first chips are on the house. Chips cannot be bought or turned into money.")}
		if g.inGuild {
			reply.Buttons = [][]bot.Button{{houseRulesButton}}
		}
		return reply
	}
	for i, c := range g.gameCommands() {
		if name == "/"+c.Name {
			return g.familyPage(g.kit.Families[i], c)
		}
	}
	return g.homePage()
}

// familyPage describes a command and its subcommands, over a button for each of its games.
func (g guide) familyPage(family chat.Family, c bot.Command) bot.Reply {
	reply := bot.Reply{Text: chat.Lines("**"+c.Description+"**", family.Rules, described(leaves(c)))}
	if len(c.Subcommands) == 0 {
		reply.Text = chat.Lines(described(leaves(c)), family.Rules)
	}
	now, _ := g.suggest(withFriendsNow, bot.Success)
	today, _ := g.suggest(onceADay, bot.Primary)
	withFriends := withStartsOf(c, nil, append(g.startsWithFriends(), now...))
	return withRows(withRows(reply, withFriends, 2), withStartsOf(c, g.startsAlone(family), today), 2)
}

// withStartsOf adds to some buttons those of the starts that run a command, unless one has the same label.
func withStartsOf(c bot.Command, buttons, starts []bot.Button) []bot.Button {
	for _, start := range starts {
		shown := slices.ContainsFunc(buttons, func(b bot.Button) bool { return b.Label == start.Label })
		if !shown && strings.HasPrefix(start.Action.Args[0], "/"+c.Name) {
			buttons = append(buttons, start)
		}
	}
	return buttons
}

func (g guide) friendsPage() bot.Reply {
	lines := []string{"**Games with friends.** Start one, and the others press its buttons."}
	for _, game := range g.gamesForFriends() {
		c, _, _ := g.find(game.Command)
		about := c.Description
		if c.Name != game.Command && len(game.Rules) > 0 { // the description is of more than this game
			about = strings.TrimSuffix(game.Rules[0], ".")
		}
		lines = append(lines, "`"+game.Command+"` "+about)
	}
	return withRows(bot.Reply{Text: chat.Lines(lines...)}, g.startsWithFriends(), 4)
}

// gamesForFriends runs from the end of the list of games, which puts the night first and those of pure luck last.
func (s *Saloon) gamesForFriends() (games []*match.About) {
	for game := range s.kit.Games() {
		if playable, ok := game.(match.Playable); ok && playable.Info().Seats.Max > 1 && !playable.Info().Daily {
			games = append(games, playable.Info())
		}
	}
	slices.Reverse(games)
	return games
}

// startsWithFriends leaves out the games that the player could not play here and now.
func (g guide) startsWithFriends() (buttons []bot.Button) {
	for _, game := range g.gamesForFriends() {
		c, given, ok := g.find(game.Command)
		needsChips := game.Stakes == match.Bets || game.Stakes == match.Pot && len(missing(c, given)) > 0
		if ok && g.mayRun(c, game.Command) && (!needsChips || g.position.MayBet(game.Name)) {
			buttons = append(buttons, suggestion{game.Title, game.Command}.button(bot.Success))
		}
	}
	return buttons
}

// mayRun reports whether a command, typed as this line, would not be refused here whatever its stake.
func (g guide) mayRun(c bot.Command, line string) bool {
	for game := range g.kit.Games() {
		playable, ok := game.(match.Playable)
		if !ok || playable.Info().Command != line {
			continue
		}
		switchedOff := playable.Info().Closable && !g.position.House.Open(playable.Info().Name)
		if switchedOff || g.alone && playable.NeedsFriends() {
			return false
		}
	}
	return g.inGuild || !c.ServerOnly
}

func (g guide) startsAlone(family chat.Family) []bot.Button {
	return slices.DeleteFunc(slices.Clone(family.Starts), func(b bot.Button) bool {
		return slices.ContainsFunc(family.Bets, func(bet chat.Bet) bool {
			return bet.Button.Action.Name == b.Action.Name && !g.position.MayBet(bet.Game)
		})
	})
}

// withRows spreads buttons over at most so many rows. Any that do not fit are on another page.
func withRows(reply bot.Reply, buttons []bot.Button, rows int) bot.Reply {
	const narrow, widest = 3, 5
	width := min(max(narrow, (len(buttons)+rows-1)/rows), widest)
	reply.Buttons = slices.AppendSeq(reply.Buttons, slices.Chunk(buttons[:min(len(buttons), rows*width)], width))
	return reply
}

func described(commands []bot.Command) string {
	var lines []string
	for _, c := range commands {
		lines = append(lines, "`"+c.Name+"` "+c.Description)
	}
	return chat.Lines(lines...)
}
