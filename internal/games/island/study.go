package island

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// islandStudyAction runs the default study.
const islandStudyAction = "island-study"

func (s slash) islandStudyCommand() bot.Command {
	return bot.Command{
		Name: "study", Description: "Measure species against area and mutation rate, on thousands of islands", Handle: s.islandStudy,
		Options: []bot.Option{
			{Name: "sizes", Description: "Sizes to compare (default: " + defaultSizes + ")", Max: 200},
			{Name: "mutations", Description: "Mutation rates to compare (default: " + defaultMutations + ")", Max: 200},
			{Name: "islands", Description: "Islands for each size and rate (default: from 2,000 small ones down to 8 large)", Kind: bot.IntOption, Min: 2, Max: chat.LargestOption},
			islandSeedOption,
		},
		Actions: map[string]bot.Handler{islandStudyAction: s.islandStudy},
	}
}

func (s slash) islandStudy(_ context.Context, r *bot.Request) (bot.Reply, error) {
	sizes, errSizes := parseSizes(cmp.Or(r.String("sizes"), defaultSizes))
	mutations, errMutations := parseMutations(cmp.Or(r.String("mutations"), defaultMutations))
	study := island.Study{Sizes: sizes, Mutations: mutations, Islands: islandCount(r.Int("islands")), Seed: islandSeed(r)}
	if err := cmp.Or(errSizes, errMutations, islandLimit.CheckStudy(study)); err != nil {
		return bot.Reply{}, islandRefusal(err)
	}
	return s.StartJob(r, chat.Job{
		Title: "Studying islands",
		Cores: 1 + int(study.Cost()/(100*time.Millisecond)), // as many as it can keep busy
		Run: func(ctx context.Context, cores int, progress func(float64)) (bot.Reply, error) {
			findings, err := study.Run(ctx, island.Options{Cores: cores, Progress: progress})
			if err != nil {
				return bot.Reply{}, err
			}
			return s.studyReply(studyReport{Study: study, Findings: findings})
		},
	})
}

func (s slash) studyReply(report studyReport) (bot.Reply, error) {
	numbers, err := report.CSV()
	if err != nil {
		return bot.Reply{}, err
	}
	reply := chat.Card(report.Headline(), "From "+chat.Counted(report.Islands(), "island")+" at exact equilibrium.")
	alt := []string{"Log-log charts of species against area and mutation, their local slopes, the time to equilibrium, and populations."}
	for _, a := range report.Answers() {
		reply.Embeds[0].Fields = append(reply.Embeds[0].Fields, bot.Field{Name: a.Question, Text: "**" + a.Brief + ".** " + a.Detail})
		alt = append(alt, a.Question, a.Brief+".")
	}
	reply.Embeds[0].Footer = chat.Lines(report.Parameters(), "± is one standard error; bars show two.")
	reply = s.IllustrateLarge(reply, "study.png", strings.Join(alt, " "), func() ([]byte, error) { return drawStudy(report) })
	reply.Files = append(reply.Files, bot.File{Name: "study.csv", Alt: "The study's numbers, a row for each size and mutation rate.", Data: numbers})
	return chat.Offering(reply, growIslandButton()), nil
}
