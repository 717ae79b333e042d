package lab

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/island"
)

// decimal writes a rate as a number that any program reads.
func decimal(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

// writeRaw writes a row for each island. The study must have kept its samples.
func (r studyReport) writeRaw(to io.Writer) error {
	out := csv.NewWriter(to)
	_ = out.Write([]string{"seed", "island", "size", "area", "mutation", "immigration", "mainland", "species", "singletons", "largest"}) // Error reports it
	for _, c := range r.Cells {
		row := []string{strconv.FormatUint(r.Study.Seed, 10), "", strconv.Itoa(c.Size), strconv.Itoa(c.Size * c.Size), decimal(c.Mutation), decimal(c.Immigration), decimal(c.Mainland), "", "", ""}
		for i, s := range c.Samples {
			row[1], row[7], row[8], row[9] = strconv.Itoa(i), strconv.Itoa(int(s.Species)), strconv.Itoa(int(s.Singletons)), strconv.Itoa(int(s.Largest))
			if err := out.Write(row); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

// writeCSV writes a row for each cell. A slope stands in the row of its upper end.
func (r studyReport) writeCSV(to io.Writer) error {
	classes := len(slices.MaxFunc(r.Cells, func(a, b island.Cell) int { return len(a.Classes) - len(b.Classes) }).Classes)
	header := []string{"size", "area", "mutation", "islands", "seed", "mean", "se", "sd"}
	measures := []string{"area_slope", "mutation_slope", "steps_from_single", "steps_from_distinct", "singleton_share"}
	for class := range classes {
		measures = append(measures, fmt.Sprintf("species_of_%d_to_%d", 1<<class, 2<<class-1))
	}
	for _, name := range measures {
		header = append(header, name, name+"_se")
	}
	if r.Study.Immigration > 0 {
		header = append(header, "immigration", "mainland")
	}

	number := func(x float64) string { return strconv.FormatFloat(x, 'g', 8, 64) }
	pair := func(e island.Estimate) []string { return []string{number(e.Value), number(e.SE)} }
	rows := [][]string{header}
	for i := range r.Cells {
		c := &r.Cells[i]
		row := []string{strconv.Itoa(c.Size), strconv.Itoa(c.Size * c.Size), strings.Replace(decimal(c.Mutation), "e-0", "e-", 1), strconv.Itoa(c.Islands), strconv.FormatUint(r.Study.Seed, 10)}
		row = append(append(row, pair(c.Species)...), number(c.SD))
		for _, slopes := range [][]island.Slope{r.Area.Slopes, r.Mutation.Slopes} {
			if at := slices.IndexFunc(slopes, func(s island.Slope) bool { return s.To == c }); at >= 0 {
				row = append(row, pair(slopes[at].Estimate)...)
			} else {
				row = append(row, "", "")
			}
		}
		for _, e := range slices.Concat([]island.Estimate{c.FromSingle, c.FromDistinct, c.Singletons}, c.Classes, make([]island.Estimate, classes-len(c.Classes))) {
			row = append(row, pair(e)...)
		}
		if c.Immigration > 0 {
			row = append(row, decimal(c.Immigration), decimal(c.Mainland))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(to).WriteAll(rows)
}
