package lab

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"sync"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// Work is a run or a study that was asked for in the chat.
type work interface {
	// args is all of it, as a button's arguments.
	args() []string
	check(limits) error
	// job has the title and the cores to ask for.
	job(limits) chat.Job
	do(context.Context, island.Options) (result, error)
}

// A result is finished work.
type result interface {
	figure() figure
	// reply shows the result with one of its figure's charts.
	reply(s slash, c chart) (bot.Reply, error)
	bytes() int
}

// start queues work, and answers with what show makes of its result.
func (s slash) start(r *bot.Request, w work, show func(context.Context, result) (bot.Reply, error)) (bot.Reply, error) {
	if err := w.check(s.limits); err != nil {
		return bot.Reply{}, refusal(err)
	}
	job := w.job(s.limits)
	job.Run = func(ctx context.Context, cores int, progress func(float64)) (bot.Reply, error) {
		done, err := w.do(ctx, island.Options{Cores: cores, Progress: progress})
		if err != nil {
			return bot.Reply{}, err
		}
		s.recent.add(w.args(), done)
		return show(ctx, done)
	}
	return s.StartJob(r, job)
}

// firstReply shows a result's first chart, and how anything unusual in its request was read.
func (s slash) firstReply(done result, notes []string) (bot.Reply, error) {
	reply, err := done.reply(s, done.figure().charts[0])
	reply.Text = chat.Lines(reply.Text, bot.Escape(strings.Join(notes, " ")))
	return reply, err
}

// A decoder reads back the arguments that some work wrote.
type decoder[W work] func(args []string) (W, bool)

// pressed returns the work that a button or menu was drawn for.
func pressed[W work](s slash, r *bot.Request, decode decoder[W]) (W, error) {
	args := r.Args
	if len(args) == 1 {
		args = s.recent.find(args[0]).args
	}
	w, ok := decode(args)
	if !ok {
		return w, bot.Refuse("That button no longer works. Use `/island run` or `/island study`, with the options under the result.")
	}
	return w, nil
}

// action returns a button's action for some work. Each carries all of its
// work, so that anyone may press it at any time; or if Discord has no room for
// that, a key that serves while the work is remembered.
func action(name string, w work) bot.Action {
	const room = 100
	args := w.args()
	if len(name+":"+strings.Join(args, ":")) > room {
		args = []string{keyOf(args)}
	}
	return bot.Do(name, args...)
}

// showing returns a handler that shows more of a result: at once if it is
// remembered, and otherwise by doing the work again, in private.
func showing[W work](s slash, decode decoder[W], show func(*bot.Request, result) (bot.Reply, error)) bot.Handler {
	return func(_ context.Context, r *bot.Request) (bot.Reply, error) {
		w, err := pressed(s, r, decode)
		if err != nil {
			return bot.Reply{}, err
		}
		if done := s.recent.find(keyOf(w.args())).result; done != nil {
			return show(r, done)
		}
		reply, err := s.start(r, w, func(_ context.Context, done result) (bot.Reply, error) { return show(r, done) })
		reply.Private = true
		return reply, err
	}
}

// showChart puts the chart picked from the menu in the place of the last.
func (s slash) showChart(r *bot.Request, done result) (bot.Reply, error) {
	c, err := done.figure().chart(strings.Join(r.Selected, ""))
	if err != nil {
		return bot.Reply{}, refusal(err)
	}
	reply, err := done.reply(s, c)
	return chat.Updating(reply), err
}

// showSheet sends all of a result's charts as one file.
func (s slash) showSheet(_ *bot.Request, done result) (bot.Reply, error) {
	f := done.figure()
	reply := chat.Private("Every chart on one sheet, to save or to open at full size.")
	reply.Embeds = []bot.Embed{{}}
	reply = s.Illustrate(reply, "sheet.png", f.sheetAlt(), f.sheet)
	reply.Embeds = nil // a download, and not a picture to be read at an embed's size
	return reply, nil
}

// withChart adds a chart to a result's reply, and the menu of the others.
func (s slash) withChart(reply bot.Reply, name string, f figure, c chart, menu bot.Action) bot.Reply {
	reply.Select = &bot.Select{Placeholder: "Show another chart", Action: menu}
	for _, c := range f.charts {
		reply.Select.Choices = append(reply.Select.Choices, bot.Choice{Name: c.question, Value: c.key})
	}
	return s.Illustrate(reply, name, c.alt+" "+c.title+".", func() ([]byte, error) { return f.picture(c) })
}

// recentWork remembers the latest results, so that their other charts come at once.
type recentWork struct {
	mu      sync.Mutex
	entries []recentEntry // oldest first
}

type recentEntry struct {
	key    string
	args   []string
	result result // nil once newer results have taken its room
}

const (
	recentEntries = 256
	recentBytes   = 8 << 20
)

func keyOf(args []string) string {
	sum := sha256.Sum256([]byte(strings.Join(args, ":")))
	return hex.EncodeToString(sum[:12])
}

func (w *recentWork) add(args []string, done result) {
	if done.bytes() > recentBytes/2 {
		done = nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.entries = append(w.entries, recentEntry{keyOf(args), args, done})
	w.entries = slices.Delete(w.entries, 0, max(0, len(w.entries)-recentEntries))
	held := 0
	for i, e := range slices.Backward(w.entries) {
		if e.result == nil {
			continue
		}
		if held += e.result.bytes(); held > recentBytes {
			w.entries[i].result = nil
		}
	}
}

// find returns an empty entry for work that is forgotten.
func (w *recentWork) find(key string) recentEntry {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, e := range slices.Backward(w.entries) {
		if e.key == key {
			return e
		}
	}
	return recentEntry{}
}
