package lab

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
)

// A turnover is the species gained and lost in a step, on average, between two steps of a run.
type turnover struct {
	From    int64   `json:"from_step"`
	To      int64   `json:"to_step"`
	Arisen  float64 `json:"arisen"`
	Arrived float64 `json:"arrived"`
	Lost    float64 `json:"lost"`
}

// turnover divides the run into stretches, each about as long as all before it.
// It follows the start that the map shows.
func (r runReport) turnover() []turnover {
	species := func(i int) int64 {
		if r.Experiment.Start == island.Distinct {
			return int64(r.History[i].Distinct)
		}
		return int64(r.History[i].Single)
	}
	all := []turnover{}
	for to, from := len(r.History)-1, 0; to > 0; to = from {
		for from = to - 1; 2*r.History[from].Step > r.History[to].Step; {
			from--
		}
		steps := float64(r.History[to].Step - r.History[from].Step)
		arisen, arrived := r.Turnover[to].Arisen-r.Turnover[from].Arisen, r.Turnover[to].Arrived-r.Turnover[from].Arrived
		all = append(all, turnover{
			From: r.History[from].Step, To: r.History[to].Step,
			Arisen: float64(arisen) / steps, Arrived: float64(arrived) / steps, Lost: float64(arisen+arrived-species(to)+species(from)) / steps,
		})
	}
	slices.Reverse(all)
	return all
}

// lately is the turnover in the second half of the run.
func (r runReport) lately() turnover {
	if all := r.turnover(); len(all) > 0 {
		return all[len(all)-1]
	}
	return turnover{}
}

func (r runReport) balanceTitle() string {
	t := r.lately()
	return fmt.Sprintf("In the end, a step gains %s species and loses %s", canvas.Short(t.Arisen+t.Arrived), canvas.Short(t.Lost))
}

func (r runReport) balance() string {
	if r.Steps == 0 {
		return "No step was taken, so no species was gained or lost."
	}
	t, sources := r.lately(), ""
	if r.Experiment.Immigration > 0 {
		sources = fmt.Sprintf(" (%s from the mainland, %s by mutation)", canvas.Short(t.Arrived), canvas.Short(t.Arisen))
	}
	return fmt.Sprintf("From step %s on, an average step gained %s species%s and lost %s. The more species an island holds, the rarer each is and the more die out, until losses match gains.",
		humanize.Comma(t.From), canvas.Short(t.Arisen+t.Arrived), sources, canvas.Short(t.Lost))
}
