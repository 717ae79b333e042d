package week

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/daily"
)

// Command is /island plant, with its buttons.
func (is *Islands) Command(k *chat.Kit) bot.Command {
	h := handlers{is, k}
	return bot.Command{
		Name: "plant", Description: "This week's island: plant a seed a day, and most plants wins", Private: true, ServerOnly: true, Handle: h.open,
		Actions: map[string]bot.Handler{
			openAction: h.open, pickAction: h.pick, rulesAction: h.rules, standingsAction: h.standings,
			shareAction: h.share, resultAction: h.result, shareResultAction: h.shareResult,
		},
	}
}

type handlers struct {
	*Islands
	kit *chat.Kit
}

// look returns how the island stands for whoever made a request.
func (h handlers) look(ctx context.Context, r *bot.Request) (daily.Today, *morning, error) {
	player := chat.PlayerOf(r)
	today, err := h.runner.Look(ctx, h.kit, player)
	if err != nil {
		return today, nil, err
	}
	m, err := h.today(ctx, h.kit, player.Guild, today)
	return today, m, err
}

// open is a player's private view, with its card and picture.
func (h handlers) open(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	today, s, err := h.lookWithNames(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	card := ""
	switch {
	case s.dawns() > 0:
		card = chat.Lines(s.ownDawn(), s.whereabouts())
	case today.Finished != 0:
		last, err := h.finished(ctx, r, today.Finished, -1)
		if err != nil {
			return bot.Reply{}, err
		}
		card = "👑 Last week: " + last.crown()
	}
	reply := s.garden(today)
	reply.Embeds = chat.Card("", card).Embeds
	return h.kit.Illustrate(reply, mapName, s.alt(mapAlt), s.drawMap), nil
}

// pick plants or takes back a seed. It reads no other player's row and draws nothing, so it takes the same time on any island.
func (h handlers) pick(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	shown, ok := readPlanting(r.Arg(2))
	region := slices.Index(regionNames[:], strings.Join(r.Selected, ""))
	if !ok || region < 0 {
		return bot.Reply{}, errNoRegion
	}
	for {
		today, m, err := h.look(ctx, r)
		if err != nil {
			return bot.Reply{}, err
		}
		chart := fmt.Sprint(m.week.Chart)
		if r.Arg(0) != chart || r.Arg(1) != chat.Arg(m.dawns()) {
			reply, err := h.open(ctx, r)
			reply.Text = chat.Lines("That map was out of date, so nothing was planted. Here is today's.", reply.Text)
			return chat.Updating(reply), err
		}
		p := shown.picking(region, m.week.Seeds(today.Seat))
		if err := m.week.Check(today.Seat, p.set()); err != nil {
			return bot.Reply{}, match.NotCounted(err)
		}
		today, err = h.runner.Move(ctx, h.kit, chat.CallerOf(r), today, chart, p.String())
		if errors.Is(err, daily.ErrMovedOn) {
			continue
		}
		if err != nil {
			return bot.Reply{}, err
		}
		s := scene{morning: m, own: speciesAt(today.Seat)}
		return chat.Updating(chat.KeepingPicture(s.garden(today), mapName)), nil
	}
}

func (h handlers) rules(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	today, err := h.runner.Look(ctx, h.kit, chat.PlayerOf(r))
	text := "**How to play: " + Game.Title + "**\n- " + strings.Join(Game.Rules, "\n- ")
	if today.Open {
		text += "\n" + chat.SealLine(today.Round, today.Seal)
	}
	return chat.Private(text), err
}

// lookWithNames is look for a view that names players.
func (h handlers) lookWithNames(ctx context.Context, r *bot.Request) (daily.Today, scene, error) {
	today, m, err := h.look(ctx, r)
	if err != nil {
		return today, scene{}, err
	}
	s, err := sceneOf(ctx, h.kit, casino.GuildID(r.Guild), m, today.Seat)
	return today, s, err
}

func (h handlers) standings(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	today, s, err := h.lookWithNames(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	return s.details(today), nil
}

// share shows the channel what a dawn's post would, with the player's own plants picked out.
func (h handlers) share(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	today, s, err := h.lookWithNames(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := s.news(today.Dawn)
	if s.has(s.own) {
		reply.Text = chat.Lines(reply.Text, fmt.Sprintf("-# %s, outlined, is %s.", s.called(s.own), s.place(s.own)))
	}
	return h.kit.Illustrate(reply, mapName, s.alt(mapAlt), s.drawMap), nil
}

// finished returns a week that is over, as a member sees it.
func (h handlers) finished(ctx context.Context, r *bot.Request, round casino.RoundID, member casino.MemberID) (scene, error) {
	guild := casino.GuildID(r.Guild)
	m, err := h.load(ctx, h.kit, guild, round, island.Days)
	if err != nil {
		return scene{}, err
	}
	return sceneOf(ctx, h.kit, guild, m, slices.Index(m.members, member))
}

func (h handlers) result(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	today, err := h.runner.Look(ctx, h.kit, chat.PlayerOf(r))
	if err != nil {
		return bot.Reply{}, err
	}
	round := chat.RoundArg(r)
	s, err := h.finished(ctx, r, round, today.Member)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := s.result(round)
	reply.Private = true
	reply.Buttons[0] = slices.Insert(reply.Buttons[0], 0, bot.Button{Label: "Share", Action: bot.Do(shareResultAction, chat.Arg(round))})
	return h.withFilm(ctx, r, s, reply), nil
}

func (h handlers) shareResult(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	s, err := h.finished(ctx, r, chat.RoundArg(r), -1)
	if err != nil {
		return bot.Reply{}, err
	}
	return h.withFilm(ctx, r, s, s.result(chat.RoundArg(r))), nil
}

func (h handlers) withFilm(ctx context.Context, r *bot.Request, s scene, reply bot.Reply) bot.Reply {
	draw, drawn := h.film(s)
	if drawn {
		return h.kit.Illustrate(reply, filmName, s.alt(filmAlt), draw)
	}
	return h.kit.IllustrateLarge(ctx, string(r.User.ID), reply, filmName, s.alt(filmAlt), draw)
}
