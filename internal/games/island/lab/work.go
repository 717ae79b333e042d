package lab

import (
	"context"
	"strings"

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
		if err := s.keepLongArgs(ctx, w); err != nil {
			return bot.Reply{}, err
		}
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
func pressed[W work](ctx context.Context, s slash, r *bot.Request, decode decoder[W]) (W, error) {
	args := r.Args
	if len(args) == 1 {
		note, err := s.Casino.Note(ctx, argsNote+args[0])
		if err != nil {
			var none W
			return none, err
		}
		args = strings.Split(note, ":")
	}
	w, ok := decode(args)
	if !ok {
		return w, bot.Refuse("That button no longer works. Use `/island run` or `/island study`, with the options under the result.")
	}
	return w, nil
}

// argsNote starts the name of the note that holds the arguments which a button has no room for.
const argsNote = "island-work:"

// fitsButton reports whether some arguments fit Discord's 100 characters beside the name of any action here.
func fitsButton(args []string) bool {
	return len(strings.Join(args, ":")) <= 100-len(studySheetAction+":")
}

// action returns a button's action for some work. It carries all of the work or else the key of a note, so anyone may press it after any restart.
func action(name string, w work) bot.Action {
	if args := w.args(); fitsButton(args) {
		return bot.Do(name, args...)
	}
	return bot.Do(name, keyOf(w.args()))
}

func (s slash) keepLongArgs(ctx context.Context, w work) error {
	if fitsButton(w.args()) {
		return nil
	}
	return s.Casino.SaveNote(ctx, argsNote+keyOf(w.args()), strings.Join(w.args(), ":"))
}

// showing returns a handler that shows more of a result: at once if it is
// remembered, and otherwise by doing the work again, in private.
func showing[W work](s slash, decode decoder[W], show func(*bot.Request, result) (bot.Reply, error)) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		w, err := pressed(ctx, s, r, decode)
		if err != nil {
			return bot.Reply{}, err
		}
		if done, ok := s.recent.find(w.args()); ok {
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

// showChartAside answers the menu under a time-lapse, which another chart in the same message would drop.
func (s slash) showChartAside(r *bot.Request, done result) (bot.Reply, error) {
	reply, err := s.showChart(r, done)
	reply.Update, reply.Private = false, true
	return reply, err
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
	for _, c := range filled(f.charts) {
		reply.Select.Choices = append(reply.Select.Choices, bot.Choice{Name: c.question, Value: c.key})
	}
	return s.Illustrate(reply, name, c.alt+" "+c.title+".", func() ([]byte, error) { return f.picture(c) })
}
