package lab

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A reader reads the options of one request. It keeps the first error, and
// notes how anything unusual was read.
type reader struct {
	err   error
	notes []string
}

// usual matches the spellings that need no remark.
var usual = regexp.MustCompile(`^(\d*\.?\d+(e[+-]?\d+)?%?|\d+/\d+)$`)

// readOne reads an option that is one number.
func readOne[T int | int64 | float64](r *reader, name, typed string, read func(name, text string) (T, error), write func(T) string) T {
	value, err := read(name, respelled(typed))
	r.err = cmp.Or(r.err, err)
	typed = strings.TrimSpace(typed)
	if err == nil && (!usual.MatchString(typed) || thousands.MatchString(typed)) {
		r.notes = append(r.notes, fmt.Sprintf("Read %s %s as %s.", name, typed, write(value)))
	}
	return value
}

func (k kind[T]) one(r *reader, name, typed string) T {
	return readOne(r, name, typed, k.read, k.write)
}

var (
	// A firm separator always parts two items. A bare comma or space may lie within one.
	firmSeparator = regexp.MustCompile(` ?; ?| ?, | ,`)
	pieces        = regexp.MustCompile(`([, ]?)([^, ]+)`)
	leadingZero   = regexp.MustCompile(`^0\d`)
)

// list reads an option that is a list, into rising order without repeats.
func (k kind[T]) list(r *reader, name, typed string) []T {
	var values []T
	folded := respelled(typed)
	items, err := k.split(name, folded)
	r.err = cmp.Or(r.err, err)
	for _, item := range items {
		value, err := k.read(name, item)
		r.err = cmp.Or(r.err, err)
		values = append(values, value)
	}
	slices.Sort(values)
	values = slices.Compact(values)
	if r.err == nil && slices.ContainsFunc(items, func(item string) bool {
		return !usual.MatchString(item) || thousands.MatchString(item) || !strings.Contains(typed, item)
	}) {
		r.notes = append(r.notes, fmt.Sprintf("Read the %ss as %s.", name, k.joined(values, ", ")))
	}
	return values
}

// split parts a list into items. It keeps two pieces together if they could be
// one number and one of them makes no sense alone, and refuses them if it cannot tell.
func (k kind[T]) split(name, text string) ([]string, error) {
	var items []string
	all := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", ;", r) })
	valid := func(text string) bool {
		_, err := k.read(name, text)
		return err == nil && !leadingZero.MatchString(text)
	}
	for _, stretch := range firmSeparator.Split(text, -1) {
		for i, piece := range pieces.FindAllStringSubmatch(stretch, -1) {
			separator, right := piece[1], piece[2]
			if i == 0 || !k.joins.MatchString(items[len(items)-1]+separator+right) {
				items = append(items, right)
				continue
			}
			left := items[len(items)-1]
			switch whole, err := k.read(name, left+separator+right); {
			case !valid(left) || !valid(right):
				items[len(items)-1] += separator + right
			case err == nil && separator == "," && k.doubtful(left, right, all):
				return nil, fmt.Errorf("the comma in %s,%s could part two %ss or lie within one: write %[1]s; %[2]s or %[4]s", left, right, name, k.write(whole))
			default:
				items = append(items, right)
			}
		}
	}
	return items, nil
}

// rising reports whether a list's numbers are in rising order.
func rising(list []string) bool {
	return slices.IsSortedFunc(list, func(a, b string) int {
		x, _ := readNumber(a)
		y, _ := readNumber(b)
		return cmp.Compare(x, y)
	})
}

func (k kind[T]) joined(values []T, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = k.write(value)
	}
	return strings.Join(texts, separator)
}

// text writes a list so that it reads back the same: with bare commas, unless those would be in doubt.
func (k kind[T]) text(values []T) string {
	bare := k.joined(values, ",")
	if items, err := k.split("", bare); err != nil || len(items) != len(values) {
		return k.joined(values, ";")
	}
	return bare
}
