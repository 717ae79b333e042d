package analyser

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// printSheet sets a whole card on one page that fits both A4 and US Letter, in black alone.
func printSheet(c strategyCard) ([]byte, error) {
	const width, height, margin, cardWidth, gutter, inset = 210.0, 279.0, 14.0, 9.0, 10.0, 0.3 // millimetres
	const measure = width - 2*margin
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: width, Ht: height}})
	pdf.AddUTF8FontFromBytes("Go", "", goregular.TTF)
	pdf.AddUTF8FontFromBytes("Go", "B", gobold.TTF)
	pdf.SetTitle(c.game.Title(), true)
	pdf.SetMargins(margin, margin, margin)
	pdf.SetAutoPageBreak(false, 0)
	pdf.AddPage()

	pdf.SetFont("Go", "B", 18)
	pdf.MultiCell(measure, 9, c.game.Title(), "", "L", false)
	var pays []string
	for _, line := range c.game.Lines() {
		pays = append(pays, fmt.Sprint(line.Name, " ", line.Pay))
	}
	pdf.SetFont("Go", "", 8.5)
	pdf.MultiCell(measure, 4, strings.Join([]string{strings.Join(pays, " · "), chat.Unbolded(c.summary()), c.howToRead() + " Held cards are boxed."}, "\n"), "", "L", false)
	pdf.Ln(3)

	rules, sections := c.Rules(), map[string]int{} // the first rule of each
	for i, rule := range slices.Backward(rules) {
		sections[rule.Section] = i
	}
	delete(sections, "")
	rows := len(rules) + len(sections)
	pitch := min(7, (height-margin-pdf.GetY())/float64(rows))
	size := min(10, 2.3*pitch)
	pdf.SetFillColor(238, 238, 238)
	for i, rule := range rules {
		if first, ok := sections[rule.Section]; ok && first == i {
			pdf.SetFont("Go", "B", size)
			pdf.CellFormat(measure, pitch, rule.Section, "", 1, "L", false, 0, "")
		}
		shaded := i%2 == 0
		pdf.SetFont("Go", "B", size)
		pdf.CellFormat(gutter, pitch, fmt.Sprint(i+1, "."), "", 0, "L", shaded, 0, "")
		pdf.SetFont("Go", "", size)
		pdf.CellFormat(measure-gutter-5*cardWidth, pitch, rule.Text, "", 0, "L", shaded, 0, "")
		held := rule.Example.Kept(rule.Keep)
		for at, example := range append(held, rule.Example.Kept(poker.HoldAll&^rule.Keep)...) {
			style, name := "", example.Symbol()
			if at < len(held) {
				style = "B"
			}
			if example == poker.Joker {
				name = example.String()
			}
			pdf.SetFont("Go", style, size)
			pdf.CellFormat(cardWidth, pitch, name, "", 0, "C", shaded, 0, "")
			if at < len(held) {
				pdf.Rect(pdf.GetX()-cardWidth+inset, pdf.GetY()+inset, cardWidth-2*inset, pitch-2*inset, "D")
			}
		}
		pdf.Ln(pitch)
	}
	var file bytes.Buffer
	err := pdf.Output(&file)
	return file.Bytes(), err
}
