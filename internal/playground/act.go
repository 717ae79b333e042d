package playground

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/standin"
)

// An outcome is what an action led to, besides messages: those come by the feed.
type outcome struct {
	Modal  *standin.Modal `json:"modal,omitempty"`
	Opener standin.ID     `json:"opener,omitempty"`
}

type typed struct {
	Line string `json:"line"`
}

func (s *site) run(ctx context.Context, seat *standin.Seat, req typed) (outcome, error) {
	if err := checkChannels(seat, req.Line); err != nil {
		return outcome{}, err
	}
	in, err := seat.Type(req.Line)
	if err != nil {
		return outcome{}, err
	}
	return s.await(ctx, seat, in)
}

// checkChannels refuses a line that names a channel which the page cannot show. To the stand-in, every name has one.
func checkChannels(seat *standin.Seat, text string) error {
	line, err := seat.Read(text)
	for _, a := range line.Arguments {
		if a.Option.Type == standin.ChannelOption && a.Text != "" && !slices.Contains(channels, strings.TrimPrefix(a.Text, "#")) {
			return fmt.Errorf("the option %s takes #%s, not %q", a.Option.Name, strings.Join(channels, " or #"), a.Text)
		}
	}
	return err
}

// A click is on a message, and perhaps on its button or on values of its select.
type click struct {
	Message  standin.ID `json:"message"`
	CustomID string     `json:"custom_id"`
	Values   []string   `json:"values"`
}

var errGone = errors.New("that message is gone")

func (s *site) use(ctx context.Context, seat *standin.Seat, req click) (outcome, error) {
	m, ok := seat.Message(req.Message)
	if !ok {
		return outcome{}, errGone
	}
	var in *standin.Interaction
	var err error
	if req.Values == nil {
		in, err = seat.PressID(m, req.CustomID)
	} else {
		in, err = seat.PickID(m, req.CustomID, req.Values...)
	}
	if err != nil {
		return outcome{}, err
	}
	return s.await(ctx, seat, in)
}

type filledForm struct {
	Opener standin.ID        `json:"opener"`
	Values map[string]string `json:"values"`
}

func (s *site) submit(ctx context.Context, seat *standin.Seat, req filledForm) (outcome, error) {
	s.mu.Lock()
	opener := s.modals[*seat]
	s.mu.Unlock()
	if opener == nil || opener.ID != req.Opener {
		return outcome{}, errors.New("this form is out of date: close it and open it again")
	}
	in, err := seat.Submit(opener, req.Values)
	if err != nil {
		return outcome{}, err
	}
	return s.await(ctx, seat, in)
}

func (s *site) dismiss(_ context.Context, seat *standin.Seat, req click) (outcome, error) {
	if m, ok := seat.Message(req.Message); !ok || !m.Ephemeral {
		return outcome{}, errGone
	}
	s.discord.DeleteMessage(req.Message)
	return outcome{}, nil
}

// await waits for the bot's first response.
func (s *site) await(ctx context.Context, seat *standin.Seat, in *standin.Interaction) (outcome, error) {
	response, err := in.Wait(ctx)
	if err != nil || response.Modal == nil {
		return outcome{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.modals[*seat] = in
	return outcome{Modal: response.Modal, Opener: in.ID}, nil
}
