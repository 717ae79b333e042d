package standin

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Discord's error codes.
const (
	CodeUnknownChannel     = 10003
	CodeUnknownMessage     = 10008
	CodeUnknownUser        = 10013
	CodeUnknownWebhook     = 10015
	CodeUnknownInteraction = 10062
	CodeTooManyFiles       = 30015
	CodeTooManyCommands    = 30032
	CodeTooManyCreates     = 30034
	CodeRequestTooLarge    = 40005
	CodeAlreadyAnswered    = 40060
	CodeTooManyFollowUps   = 40094
	CodeMissingAccess      = 50001
	CodeEmptyMessage       = 50006
	CodeMissingPermissions = 50013
	CodeTokenExpired       = 50027
	CodeInvalidBody        = 50035
	CodeFileTooLarge       = 50045
	CodeInvalidJSON        = 50109
	CodeEntryPointRemoved  = 50240
	CodeBlocked            = 200000
)

// A Refusal is something that the bot did wrong.
type Refusal struct {
	Route Route
	// Status is the HTTP status sent. It is 0 on the gateway, and where
	// Discord would have let the mistake pass in silence.
	Status int
	// Code is Discord's error code, or the gateway's close code or opcode.
	Code int
	// Field is the path of the bad value in the body, such as "embeds.0.title".
	Field  string
	Reason string
	// Excused says that a correct bot could have met this: it follows from a scripted
	// fault, from a rate limit that Discord does not publish, or from AutoMod.
	Excused bool
}

func (r Refusal) String() string {
	reason := r.Reason
	if r.Field != "" {
		reason = r.Field + ": " + reason
	}
	return fmt.Sprintf("%s: %s (status %d, code %d)", r.Route, reason, r.Status, r.Code)
}

const keptRefusals = 1000

// Refusals returns the latest refusals, oldest first.
func (s *Server) Refusals() []Refusal {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.refusals)
}

// TakeRefusals is like [Server.Refusals] but also forgets them, so that a test
// which expects some is not failed for them.
func (s *Server) TakeRefusals() []Refusal {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.refusals
	s.refusals = nil
	return taken
}

func (s *Server) record(r Refusal) {
	if len(s.refusals) == keptRefusals {
		// A flood of excused refusals must not push out the one that matters.
		i := max(0, slices.IndexFunc(s.refusals, func(r Refusal) bool { return r.Excused }))
		s.refusals = slices.Delete(s.refusals, i, i+1)
	}
	s.refusals = append(s.refusals, r)
	s.changed.fire()
}

func refuse(status, code int, reason string) *Refusal {
	return &Refusal{Status: status, Code: code, Reason: reason}
}

func (r *Refusal) excusedIf(excused bool) *Refusal {
	r.Excused = excused
	return r
}

func invalid(field, format string, args ...any) *Refusal {
	return &Refusal{Status: http.StatusBadRequest, Code: CodeInvalidBody, Field: field, Reason: fmt.Sprintf(format, args...)}
}

// body is the error as Discord words it.
func (r *Refusal) body() map[string]any {
	if r.Code != CodeInvalidBody {
		return map[string]any{"code": r.Code, "message": r.Reason}
	}
	tree := map[string]any{"_errors": []map[string]string{{"code": "INVALID", "message": r.Reason}}}
	if r.Field != "" {
		for _, key := range slices.Backward(strings.Split(r.Field, ".")) {
			tree = map[string]any{key: tree}
		}
	}
	return map[string]any{"code": r.Code, "message": "Invalid Form Body", "errors": tree}
}

// A form collects the first fault found in a body.
type form struct{ fault *Refusal }

func (f *form) fail(field, format string, args ...any) {
	if f.fault == nil {
		f.fault = invalid(field, format, args...)
	}
}

// text checks a length in code points, and returns it.
func (f *form) text(field, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	if n < least || n > most {
		f.fail(field, "must be %d to %d characters long, not %d", least, most, n)
	}
	return n
}

func (f *form) count(field string, n, least, most int) {
	if n < least || n > most {
		f.fail(field, "must hold %d to %d items, not %d", least, most, n)
	}
}

func item(field string, i int) string { return field + "." + strconv.Itoa(i) }
