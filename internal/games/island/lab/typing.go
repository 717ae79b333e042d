package lab

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/fold"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/typed"
)

// A rewrite turns one way of spelling a number into a plainer one.
type rewrite struct {
	from *regexp.Regexp
	to   string
}

func rewrites(pairs ...string) (table []rewrite) {
	for i := 0; i < len(pairs); i += 2 {
		table = append(table, rewrite{regexp.MustCompile(pairs[i]), pairs[i+1]})
	}
	return table
}

// rewritten applies each rewrite in turn. Each is made twice, as matches may overlap.
func rewritten(text string, table []rewrite) string {
	for _, r := range table {
		text = r.from.ReplaceAllString(r.from.ReplaceAllString(text, r.to), r.to)
	}
	return text
}

// spellings hold for every number and list. They leave no space within an item but between groups of digits.
var spellings = rewrites(
	`[⁄∕÷]`, "/",
	`[、،]`, ",",
	`٫`, ".",
	`(\d)['_](\d{3})`, "$1$2",
	`(\d) ?\*\* ?(-?\d)`, "$1^$2",
	`(\d) ?[*×·x] ?(\d)`, "${1}x$2",
	"[][(){}*`\"'“”‘’«»]", "",
	`\band\b|[&|\n\t]`, ";",
	`\s+`, " ",
	`^ | $|[.!?]$`, "",
	`\b(none|zero|off)\b`, "0",
	`\bone\b`, "1",
	` ?\b(in|out of) (a )?| per (a )?(hundred|thousand|million|billion)`, "/$4",
	`/hundred`, "/100", `/thousand`, "/1000", `/million`, "/1000000", `/billion`, "/1000000000",
	` ?per ?cent`, "%",
	` ?(‰|per ?mille)`, "/1000",
	` ?([/^]) ?`, "$1",
	` %`, "%",
	`x10\^`, "e",
	`(^|[^\d.])10\^`, "${1}1e",
	` ?(\.\.+|\bto\b) ?`, "-",
)

// respelled gives a number or a list of them one spelling.
func respelled(text string) string { return rewritten(strings.ToLower(fold.Text(text)), spellings) }

// A kind is a kind of number that can be typed, alone or in a list.
type kind[T int | float64] struct {
	// read reads one folded number, and write writes one so that it reads back the same.
	read  func(name, text string) (T, error)
	write func(T) string
	// joins matches the two sides of a comma or space that could be one number.
	joins *regexp.Regexp
	// doubtful reports whether two such sides, each valid alone, are as likely meant as one.
	doubtful func(left, right string, list []string) bool
}

var (
	rateKind = kind[float64]{
		read: readRate, write: rateText,
		joins: regexp.MustCompile(`^(\d+,\d+(%|e-?\d+)?|[\d.]+/\d{1,3}([, ]\d{3})+)$`),
		doubtful: func(left, right string, list []string) bool {
			pointed := strings.Contains(strings.Join(list, ""), ".") // then a comma is no decimal point
			return !pointed && right != "0" && (left != "0" || !strings.Contains(right, "e"))
		},
	}
	sizeKind = kind[int]{
		read: readSize, write: strconv.Itoa,
		joins: regexp.MustCompile(`^([1-7][, ]\d{3}|[1-9]\d*[, ]0\d\d)$`),
		doubtful: func(_, right string, list []string) bool {
			return !rising(list) || len(list) == 2 && strings.HasSuffix(right, "00")
		},
	}
)

var (
	// A comma in a rate is a decimal point, except in a ratio.
	rateSpellings = rewrites(
		`(/\d+)[, ](\d{3})`, "$1$2",
		`^([1-9]\d*),(\d{3})/`, "$1$2/",
		`(/[\d.]+)k$`, "${1}e3",
		`(/[\d.]+)m$`, "${1}e6",
		`^(\d*),(\d+(%|e-?\d+|/.*)?)$`, "$1.$2",
	)
	pointedThousands = regexp.MustCompile(`^(.*/)?[1-9]\d{0,2}\.\d{3}$`)
)

// readRate reads a chance.
func readRate(name, text string) (float64, error) {
	if strings.Contains(text, "/") && pointedThousands.MatchString(text) {
		return 0, pointError(name, text)
	}
	rate, err := island.ParseMutation(rewritten(text, rateSpellings))
	switch {
	case err == nil:
		return rate, nil
	case rate == 0:
		return 0, fmt.Errorf("cannot read the %s rate %q: write it as 0.001, 1e-3, 0.1%% or 1/1000", name, text)
	}
	return 0, fmt.Errorf("%s is a chance, so %s will not do: give 0, or from 1e-12 to 1, such as 0.001", name, text)
}

func pointError(name, text string) error {
	return fmt.Errorf("the point in %s %s could mark decimals or thousands: write %s or %s",
		name, text, strings.TrimRight(strings.TrimRight(text, "0"), "."), strings.ReplaceAll(text, ".", ""))
}

var (
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+|( \d{3})+|(\.\d{3})+)$`)
	span      = regexp.MustCompile(`^(\d+) ?- ?(\d+)$`)
)

// readNumber reads a number that is not negative.
func readNumber(text string) (float64, bool) {
	exact, err := typed.ParseNumber(text)
	if err != nil {
		return 0, false
	}
	x, _ := exact.Float64()
	return x, !math.IsInf(x, 0)
}

// readCount reads a whole number. One that is negative or far beyond every limit is left for the limits to refuse.
func readCount(name, text string) (int64, error) {
	digits, negative := strings.CutPrefix(text, "-")
	n, err := typed.ParseWhole(digits)
	misread, failed := errors.AsType[*typed.Error](err)
	switch {
	case failed && misread.Why == typed.OutOfRange:
		n = 1 << 62
	case failed && misread.Why == typed.Ambiguous:
		return 0, fmt.Errorf("%s %q %w: write it in full", name, text, err)
	case failed:
		return 0, fmt.Errorf("cannot read %s %q: write a whole number, such as 1000", name, text)
	}
	if negative {
		return -n, nil
	}
	return min(n, 1<<62), nil
}

// readSize reads the size of an island.
func readSize(name, text string) (int, error) {
	if width, height, ok := strings.Cut(text, "x"); ok && width == height {
		text = width
	}
	n, err := readCount(name, text)
	switch ends := span.FindStringSubmatch(text); {
	case ends != nil:
		return 0, fmt.Errorf("%s could mean every %s from %s to %s, or doubling ones: list them, such as 8,16,32", text, name, ends[1], ends[2])
	case err != nil:
		return 0, fmt.Errorf("cannot read the %s %q: an island is square, and its side a whole number, such as 8,16,32", name, text)
	case strings.HasSuffix(text, "k") && n%1000 == 0:
		return 0, fmt.Errorf("the %s %s could be %d or %d: write it in full", name, text, n, n/1000*1024)
	}
	return narrow(n), nil
}

// narrow makes a number an int on any CPU. What it changes is far beyond every limit.
func narrow(n int64) int { return int(min(max(n, math.MinInt32), math.MaxInt32)) }

// readDiversity reads the mainland's θ.
func readDiversity(name, text string) (float64, error) {
	if pointedThousands.MatchString(text) {
		return 0, pointError(name, text)
	}
	x, ok := readNumber(text)
	if !ok || x <= 0 {
		return 0, fmt.Errorf("%s is the mainland's diversity, a number above 0 such as 10, so %q will not do", name, text)
	}
	return x, nil
}
