package bot

import (
	"context"

	"github.com/saloon/saloon/internal/discord"
)

// suggest answers autocomplete, which cannot be deferred: late or failing, it suggests nothing.
func (x *exchange) suggest() {
	ctx, cancel := context.WithDeadline(x.life.handlers, x.received.Add(x.bot.timing.deferAfter))
	defer cancel()
	found := make(chan []Choice, 1)
	if x.outcome == Answered {
		go func() {
			choices, err := survive(func() ([]Choice, error) { return x.suggestions(ctx), nil })
			if err != nil {
				x.logError("suggesting failed", err)
			}
			found <- choices
		}()
	} else {
		close(found)
	}
	var data struct {
		Choices []discord.Choice `json:"choices"`
	}
	select {
	case choices := <-found:
		data.Choices = wireChoices(choices)
	case <-ctx.Done():
		data.Choices = wireChoices(nil)
	}
	if err := respondWith(x, discord.SuggestCallback, data); err != nil {
		x.outcome = Undelivered
		x.logUndelivered("cannot send suggestions", err)
	}
}

func (x *exchange) suggestions(ctx context.Context) []Choice {
	if x.command.ManagersOnly && !x.request.Manager {
		return nil
	}
	_, given := x.in.Command()
	for _, g := range given {
		for _, o := range x.command.Options {
			if g.Focused && g.Name == o.Name && o.Suggest != nil {
				return o.Suggest(ctx, x.request, unmarkSuits(g.Text()))
			}
		}
	}
	return nil
}
