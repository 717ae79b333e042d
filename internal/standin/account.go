package standin

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
)

func botUser(*call) (any, *Refusal) { return BotPerson().user(), nil }

func (s *Server) user(c *call) (any, *Refusal) {
	p, known := s.people[parseID(c.PathValue("user"))]
	if !known {
		return nil, refuse(http.StatusNotFound, CodeUnknownUser, "Unknown User").excusedIf(true)
	}
	return p.user(), nil
}

func (s *Server) application(*call) (any, *Refusal) {
	link := func(scopes ...string) map[string]any {
		return map[string]any{"oauth2_install_params": map[string]any{"scopes": scopes, "permissions": "0"}}
	}
	installs := map[int]map[string]any{serverInstall: link("applications.commands", "bot"), userInstall: link("applications.commands")}
	if s.opts.NoBotScope {
		installs[serverInstall] = link("applications.commands")
	}
	if s.opts.NoUserInstall {
		delete(installs, userInstall)
	}
	app := map[string]any{
		"id": BotID, "name": BotPerson().Nick, "bot": BotPerson().user(), "bot_public": true, "flags": 0,
		"verify_key": s.PublicKey(), "integration_types_config": installs, "interactions_endpoint_url": nil,
	}
	if len(s.balancer.urls) > 0 {
		app["interactions_endpoint_url"] = s.balancer.urls[0]
	} else if s.opts.Endpoint != "" {
		app["interactions_endpoint_url"] = s.opts.Endpoint
	}
	return app, nil
}

func (s *Server) listGuilds(c *call) (any, *Refusal) {
	limit, after := 200, parseID(c.FormValue("after"))
	if text := c.FormValue("limit"); text != "" {
		limit, _ = strconv.Atoi(text)
		if limit < 1 || limit > 200 { // what is no number reads as 0
			return nil, invalid("limit", "must be 1 to 200")
		}
	}
	page := []map[string]string{}
	for _, id := range slices.Sorted(maps.Keys(s.guilds)) {
		if id > after && len(page) < limit && !s.opts.NoBotScope {
			page = append(page, map[string]string{"id": id.String(), "name": "Server " + id.String()})
		}
	}
	return page, nil
}
