//go:build unix

package e2e

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

func TestHelpShowsTheHostsPolicyAndContact(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.serve("PRIVACY_URL=https://a.invalid/our_policy", "CONTACT=doc_h@a.invalid or https://a.invalid/help")
	in, err := h.discord.Join(standin.NewPerson("ann"), standin.Home()).Type("/help")
	h.check(err)
	help, err := in.Reply(t.Context())
	h.check(err)
	for _, want := range []string{"Privacy: <https://a.invalid/our_policy>", `Contact: doc\_h\@a.invalid or <https://a.invalid/help>`} {
		if !strings.Contains(help.Text(), want) {
			t.Errorf("no %q in:\n%s", want, help)
		}
	}
}
