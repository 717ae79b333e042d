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

// The actions under a poster. The argument of the first is the user whose poster it is.
const (
	shareWantedAction = "wanted-share"
	featsAction       = "wanted-feats"
	ownWantedAction   = "wanted"
)

func (s *Saloon) wantedCommand() bot.Command {
	return bot.Command{
		Name: "wanted", Description: "A player's poster: bounty, titles, feats, records and chief rival", Private: true, Handle: s.wanted,
		Options: []bot.Option{{Name: "player", Description: "Whose poster (default: your own)", Kind: bot.UserOption}},
		Actions: map[string]bot.Handler{ownWantedAction: s.wanted, shareWantedAction: s.shareWanted, featsAction: s.listFeats},
	}
}

func (s *Saloon) wanted(ctx context.Context, r *bot.Request) (reply bot.Reply, err error) {
	player := chat.PlayerOf(r)
	if r.Has("player") {
		player, err = chat.OtherPlayer(r)
		if err != nil {
			return reply, err
		}
	}
	p, err := s.posterFor(ctx, r, player)
	if err != nil {
		return reply, err
	}
	var row []bot.Button
	if p.shareable {
		row = append(row, bot.Button{Label: "Share", Action: bot.Do(shareWantedAction, string(player.User))})
	}
	reply = chat.Offering(s.posterReply(p), append(row, bot.Button{Label: "All feats", Action: bot.Do(featsAction)})...)
	reply.Private = true
	return reply, nil
}

func (s *Saloon) shareWanted(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	player := chat.PlayerOf(r)
	if user := casino.UserID(r.Arg(0)); user != player.User {
		player.User, player.Name = user, ""
	}
	p, err := s.posterFor(ctx, r, player)
	if err != nil {
		return bot.Reply{}, err
	}
	if !p.shareable {
		return bot.Reply{}, bot.Refuse("Only that player can put up their poster just now.")
	}
	return chat.Offering(s.posterReply(p), bot.Button{Label: "My poster", Action: bot.Do(ownWantedAction)}), nil
}

// posterFor reads a player's poster for whoever asked. A player with no name is given the last that the server saw.
func (s *Saloon) posterFor(ctx context.Context, r *bot.Request, player casino.Player) (poster, error) {
	own := player.User == casino.UserID(r.User.ID)
	if !own && r.Guild == "" {
		return poster{}, bot.Refuse("Outside a server, I show only your own poster. Type `/wanted` with no `player`.")
	}
	known, err := s.league.Reputation(ctx, player)
	if err != nil {
		return poster{}, err
	}
	if !own && known.Member == 0 {
		return poster{}, bot.Refuse("They have not played here yet. `/wanted` alone shows your own.")
	}
	if player.Name == "" {
		player.Name, player.Username = known.Name, known.Username
	}
	p := s.posterOf(player, known)
	p.shareable = own || known.Castable && !known.OnBreak
	return p, nil
}

func (s *Saloon) posterReply(p poster) bot.Reply {
	var feats []string
	for _, t := range p.trophies {
		feats = append(feats, fmt.Sprintf("🏆 **%s**: %s", t.Title, t.Deed))
	}
	rival := ""
	if p.rival != nil {
		rival = headToHead("**"+chat.NameOf(p.rival.Name)+"**", p.rival.Score) + "."
	}
	reply := chat.Card("", chat.Paragraphs(chat.Lines(feats...), chat.Lines(p.records...)))
	reply.Text = chat.Lines(
		fmt.Sprintf("**WANTED: %s, alias “%s”.** Bounty **%s**.", chat.NameOf(p.name), p.alias, dollars(p.bounty)),
		strings.Join(append(slices.Clone(p.titles), fmt.Sprintf("%d of %d feats", len(p.trophies), p.allTrophies)), " · "), rival)
	reply.Embeds[0].Footer = "The bounty is for show. Feats and titles raise it, and stay for good."
	alt := fmt.Sprintf("A wanted poster for “%s”, with a bounty of %s. Its words are in the message.", p.alias, dollars(p.bounty))
	return s.kit.Illustrate(reply, "wanted.png", alt, func() ([]byte, error) { return drawPoster(p) })
}

func headToHead(rival string, s league.Score) string {
	standing := "Level with"
	switch {
	case s.Ahead > s.Behind:
		standing = "Leads"
	case s.Ahead < s.Behind:
		standing = "Trails"
	}
	return fmt.Sprintf("%s chief rival %s, %d–%d", standing, rival, s.Ahead, s.Behind)
}

// listFeats shows a player which feats they have. One on a break is not shown any to chase.
func (s *Saloon) listFeats(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	known, err := s.league.Reputation(ctx, chat.PlayerOf(r))
	if err != nil {
		return bot.Reply{}, err
	}
	var held, open []string
	for _, t := range s.kit.Trophies() {
		if line := fmt.Sprintf("**%s** (%s): %s", t.Title, dollars(t.Bounty), t.Deed); t.HeldBy(known.Records) {
			held = append(held, "🏆 "+line)
		} else {
			open = append(open, "▫️ "+line)
		}
	}
	reply := bot.Reply{Text: fmt.Sprintf("**You have %d of %d feats.**", len(held), len(held)+len(open)), Private: true}
	if known.OnBreak {
		open = []string{"The rest can wait until your break is over."}
	}
	reply.Embeds = chat.Card("", chat.Paragraphs(chat.Lines(held...), chat.Lines(open...))).Embeds
	return reply, nil
}
