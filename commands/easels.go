package commands

import "github.com/saloon/saloon/bot"

// easels bounds the pictures being drawn. In a rush, more would only take
// memory, and keep the database's one writer waiting for a core.
type easels chan struct{}

// illustrate puts a picture in a reply's first embed. If drawing fails the
// reply goes without, since its words carry the result.
func (s *Saloon) illustrate(reply bot.Reply, name, alt string, draw func() ([]byte, error)) bot.Reply {
	return s.drawAt(s.smallEasels, reply, name, alt, draw)
}

// illustrateLarge is illustrate for a poster or a map, which costs as much as
// twenty hands of cards. These queue apart, so that no bet waits behind them.
func (s *Saloon) illustrateLarge(reply bot.Reply, name, alt string, draw func() ([]byte, error)) bot.Reply {
	return s.drawAt(s.largeEasels, reply, name, alt, draw)
}

func (s *Saloon) drawAt(e easels, reply bot.Reply, name, alt string, draw func() ([]byte, error)) (illustrated bot.Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("drawing a picture panicked", "picture", name, "cause", cause)
			illustrated = reply
		}
	}()
	e <- struct{}{}
	defer func() { <-e }()
	data, err := draw()
	if err != nil {
		s.log.Error("cannot draw a picture", "picture", name, "error", err)
		return reply
	}
	reply.Embeds[0].Image = name
	reply.Files = append(reply.Files, bot.File{Name: name, Alt: alt, Data: data})
	return reply
}
