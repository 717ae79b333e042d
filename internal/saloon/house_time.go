package saloon

import (
	"context"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

func (s *Saloon) zoneCommand() bot.Command {
	return bot.Command{
		Name: "zone", Description: "Set the time zone of plans, dailies, seasons and the recap", Handle: s.setZone,
		Options: []bot.Option{chat.ZoneOption("A city or zone, such as Berlin, America/Chicago or UTC+2", true)},
	}
}

func (s *Saloon) setZone(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	zone, err := chat.ParseZone(r.String("zone"))
	if err != nil {
		return bot.Reply{}, err
	}
	house, err := s.league.SetZone(ctx, chat.CallerOf(r), zone)
	if err != nil {
		return bot.Reply{}, err
	}
	now := s.casino.Now()
	return bot.Reply{Text: chat.Lines(
		fmt.Sprintf("%s set the time zone to **%s**, where it is %s.", chat.NameOf(r.User.Name), zoneName(zone), now.In(zone).Format("15:04 on Monday")),
		"The server's next day begins "+chat.Moment(house.NextDay(now))+".",
		"-# A new zone never ends today sooner. Nights that are already planned keep their times.")}, nil
}

func zoneName(zone *time.Location) string { return chat.ZoneName(zone.String()) }

func (s *Saloon) paceCommand() bot.Command {
	return bot.Command{
		Name: "pace", Description: "Set how long games wait for their players", Handle: s.setPace,
		Options: []bot.Option{{Name: "pace", Description: "Relaxed suits slow readers and screen readers", Required: true, Choices: []bot.Choice{
			{Name: "Brisk: the usual timers", Value: paceName(false)},
			{Name: "Relaxed: every timer doubled", Value: paceName(true)},
		}}},
	}
}

func paceName(relaxed bool) string {
	if relaxed {
		return "relaxed"
	}
	return "brisk"
}

func (s *Saloon) setPace(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	relaxed := r.String("pace") == paceName(true)
	if err := s.casino.SetPace(ctx, chat.CallerOf(r), relaxed); err != nil {
		return bot.Reply{}, err
	}
	effect := "Timers are back to their usual length."
	if relaxed {
		effect = "Every timer is now twice as long."
	}
	return bot.Reply{Text: fmt.Sprintf("%s set the pace to **%s**. %s", chat.NameOf(r.User.Name), paceName(relaxed), effect)}, nil
}
