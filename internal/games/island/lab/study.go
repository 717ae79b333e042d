package lab

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// The actions under a study.
const (
	newStudyAction   = "island-study" // with the default options, but for any mutations, immigration and mainland in its arguments
	studyChartAction = "island-study-chart"
	studySheetAction = "island-study-sheet"
	rawAction        = "island-raw"
)

// mostRawIslands is about as many rows of raw data as Discord would take in one file.
const mostRawIslands = 200_000

func (s slash) studyCommand() bot.Command {
	return bot.Command{
		Name: "study", Description: "Measure species against area and mutation rate, on thousands of islands", Handle: s.study,
		Options: []bot.Option{
			{Name: "sizes", Description: "Sizes to compare (default: " + defaultSizes + ")", Max: 200},
			{Name: "mutations", Description: "Mutation rates to compare (default: " + defaultMutations + ", and 0 too with immigration)", Max: 200},
			{Name: "islands", Description: "Islands for each size and rate (default: from 2,000 small ones down to 8 large)", Kind: bot.IntOption, Min: 2, Max: chat.LargestOption},
			seedOption, immigrationOption, mainlandOption,
		},
		Actions: map[string]bot.Handler{
			newStudyAction:   s.study,
			studyChartAction: showing(s, decodeStudy, s.showChart),
			studySheetAction: showing(s, decodeStudy, s.showSheet),
			rawAction:        showing(s, decodeStudy, showRaw),
		},
	}
}

// compareAction studies islands like a run's, at the default sizes.
func compareAction(e island.Experiment) bot.Action {
	return bot.Do(newStudyAction, rateText(e.Mutation), rateText(e.Immigration), diversityText(cmp.Or(e.Mainland, island.DefaultMainland)))
}

func (s slash) study(_ context.Context, r *bot.Request) (bot.Reply, error) {
	var read reader
	study := read.study(r.String("sizes"), r.String("mutations")+r.Arg(0), r.String("immigration")+r.Arg(1), r.String("mainland")+r.Arg(2))
	if read.err != nil {
		return bot.Reply{}, refusal(read.err)
	}
	study.Islands, study.Seed = narrow(r.Int("islands")), seedOf(r)
	return s.start(r, studyWork{study}, func(_ context.Context, done result) (bot.Reply, error) { return s.firstReply(done, read.notes) })
}

type studyWork struct{ island.Study }

func (w studyWork) args() []string {
	return []string{
		sizeKind.text(w.Sizes), rateKind.text(w.Mutations), rateText(w.Immigration), diversityText(cmp.Or(w.Mainland, island.DefaultMainland)),
		chat.Arg(w.Islands), strconv.FormatUint(w.Seed, 10),
	}
}

func decodeStudy(args []string) (studyWork, bool) {
	if len(args) != 6 {
		return studyWork{}, false
	}
	var read reader
	study := read.study(args[0], args[1], args[2], args[3])
	seed, err := strconv.ParseUint(args[5], 10, 64)
	study.Islands, study.Seed = narrow(read.count("islands", args[4])), seed
	return studyWork{study}, cmp.Or(read.err, err) == nil
}

func (w studyWork) check(l limits) error { return l.checkStudy(w.Study) }

// job asks for as many cores as the study can keep busy, and has the memory for.
func (w studyWork) job(l limits) chat.Job {
	busy := 1 + int(w.Cost()/(100*time.Millisecond))
	return chat.Job{Title: "Studying islands", Cost: l.studyNeed(w.Study).time, Cores: most(1, busy, func(cores int) bool { return w.Memory(cores)+drawingBytes <= l.memory })}
}

func (w studyWork) do(ctx context.Context, options island.Options) (result, error) {
	const mostByDefault = 2000
	w.Raw = int64(cmp.Or(w.Islands, mostByDefault))*int64(len(w.Sizes)*len(w.Mutations)) <= mostRawIslands
	findings, err := w.Run(ctx, options)
	return studyReport{w.Study, findings}, err
}

func (r studyReport) bytes() int {
	total := 0
	for _, c := range r.Cells {
		total += 1<<10 + 12*len(c.Samples)
	}
	return total
}

func (r studyReport) reply(s slash, c chart) (bot.Reply, error) {
	var numbers bytes.Buffer
	if err := r.writeCSV(&numbers); err != nil {
		return bot.Reply{}, err
	}
	f, w := r.figure(), studyWork{r.Study}
	reply := chat.Card(c.question, "**"+c.brief+".** "+c.detail)
	reply.Text = "**" + r.headline() + ".** From " + chat.Counted(r.islands(), "island") + " at exact equilibrium."
	var others []string
	for _, other := range filled(f.charts) {
		if other.key != c.key {
			others = append(others, other.question+" **"+other.brief+".**")
		}
	}
	reply.Embeds[0].Fields = []bot.Field{{Name: "More in the menu", Text: chat.Lines(others...)}}
	reply.Embeds[0].Footer = chat.Lines(f.parameters, "± is one standard error; bars show two.")
	reply = s.withChart(reply, "study.png", f, c, action(studyChartAction, w))
	reply.Files = append(reply.Files, bot.File{Name: "study.csv", Alt: "The study's numbers, a row for each size and mutation rate.", Data: numbers.Bytes()})

	grow := GrowButton()
	grow.Style = bot.Success
	next := []bot.Button{grow}
	if r.Study.Immigration == 0 {
		next = []bot.Button{{Label: "Try a mainland", Action: bot.Do(newStudyAction, "0", exampleImmigration)}, grow}
	}
	reply = chat.Offering(reply, howButton(),
		bot.Button{Label: "Whole sheet", Action: action(studySheetAction, w)},
		bot.Button{Label: "Raw data", Action: action(rawAction, w)})
	return chat.Offering(reply, next...), nil
}

// showRaw sends a study's islands as a CSV file.
func showRaw(r *bot.Request, done result) (bot.Reply, error) {
	report := done.(studyReport)
	var file bytes.Buffer
	if !report.Study.Raw || report.writeRaw(&file) != nil || file.Len() > r.FileLimit {
		return bot.Reply{}, bot.Refuse("That is too many islands for one file here. Ask for fewer, or use `saloon island study --raw` in a terminal.")
	}
	reply := chat.Private(fmt.Sprintf("A row for each of %s, from %s.", chat.Counted(report.islands(), "island"), studyParameters(report.Study)))
	reply.Files = []bot.File{{Name: "islands.csv", Alt: "The study's raw data, a row for each island.", Data: file.Bytes()}}
	return reply, nil
}
