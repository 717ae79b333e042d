package saloon

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// An export is held in memory only a part at a time. One that fits in quickExport is made at
// once, and any other in the job pool. If that is over one part it is compressed, and then cut into parts.
const (
	quickExport = 256 << 10
	exportPart  = 1_500_000
)

// exportCost allows for the longest history, and for posting its parts.
const exportCost = 30 * time.Second

const exportText = "Here is everything Saloon has stored about you, from every server. `/profile forget` erases who you are."

func (s *Saloon) export(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if reply, err := s.plainExport(ctx, r, make([]byte, 0, min(quickExport, r.FileLimit))); !errors.Is(err, errTooLarge) {
		return reply, err
	}
	return s.kit.StartJob(r, chat.Job{Title: "Gathering your data", Cost: exportCost, Run: func(ctx context.Context, _ int, _ func(float64)) (bot.Reply, error) {
		room := make([]byte, 0, min(exportPart, r.FileLimit))
		reply, err := s.plainExport(ctx, r, room)
		if errors.Is(err, errTooLarge) {
			reply, err = s.compressedExport(ctx, r, room)
		}
		return reply, s.inWords(err)
	}})
}

var errTooLarge = errors.New("the export is too large for one plain file")

func (s *Saloon) plainExport(ctx context.Context, r *bot.Request, room []byte) (bot.Reply, error) {
	file := parts{data: room, full: func([]byte) error { return errTooLarge }}
	err := s.writeExport(ctx, &file, casino.UserID(r.User.ID))
	return exportReply(exportText, "saloon.json", file.data), err
}

// compressedExport posts each part that fills as a message of its own, and returns the last.
func (s *Saloon) compressedExport(ctx context.Context, r *bot.Request, room []byte) (bot.Reply, error) {
	const name = "saloon.json.gz"
	sent := 0
	partName := func() string { return fmt.Sprintf("%s.%03d", name, sent+1) }
	file := parts{data: room, full: func(data []byte) error {
		_, err := s.kit.Post(ctx, r.Origin, exportReply(fmt.Sprintf("Part %d of your data.", sent+1), partName(), data))
		sent++
		return err
	}}
	compressed := gzip.NewWriter(&file)
	if err := cmp.Or(s.writeExport(ctx, compressed, casino.UserID(r.User.ID)), compressed.Close()); err != nil {
		return bot.Reply{}, err
	}
	if sent == 0 {
		return exportReply(exportText, name, file.data), nil
	}
	return exportReply(chat.Lines(exportText,
		fmt.Sprintf("It comes in %d parts, and this is the last. Join them with `cat %s.0* > %[2]s`, or open the first in 7-Zip.", sent+1, name)),
		partName(), file.data), nil
}

func exportReply(text, name string, data []byte) bot.Reply {
	reply := chat.Private(text)
	reply.Files = []bot.File{{Name: name, Data: data}}
	return reply
}

// parts cuts what is written to it into pieces as large as data has room for, and hands over each when more follows it.
type parts struct {
	data []byte
	full func([]byte) error
}

func (p *parts) Write(more []byte) (int, error) {
	for rest := more; ; p.data = p.data[:0] {
		n := min(len(rest), cap(p.data)-len(p.data))
		p.data, rest = append(p.data, rest[:n]...), rest[n:]
		if len(rest) == 0 {
			return len(more), nil
		}
		if err := p.full(p.data); err != nil {
			return 0, err
		}
	}
}
