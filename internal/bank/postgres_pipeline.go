package bank

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A session is what one connection knows of its server's side.
//
// A prepared statement saves the server most of its work, but pgx spends a
// round trip on preparing each, and a pooler in transaction mode loses them. So
// a statement is prepared in the same trip as its first use, and only on a direct connection.
type session struct {
	// asked says that direct is known. Behind a pooler, the server's process is not the one that the handshake named.
	asked, direct bool
	// prepared has the name of each statement that the server has confirmed, by its text.
	prepared map[string]string
	named    int
}

func sessionOf(conn *pgx.Conn) *session {
	const key = "session"
	data := conn.PgConn().CustomData()
	if data[key] == nil {
		data[key] = &session{prepared: map[string]string{}}
	}
	return data[key].(*session)
}

// sendTogether runs statements in one round trip.
func sendTogether(ctx context.Context, conn *pgx.Conn, statements []statement) error {
	s := sessionOf(conn)
	if !s.asked {
		// This goes second, as nothing may come before a BEGIN.
		statements = slices.Insert(slices.Clone(statements), 1, statement{query: `SELECT pg_backend_pid()`, row: func(row scanner) error {
			var pid uint32
			err := row.Scan(&pid)
			s.asked, s.direct = true, pid == conn.PgConn().PID()
			return err
		}})
	}
	pipeline := conn.PgConn().StartPipeline(ctx)
	fresh, err := s.write(pipeline, conn, statements)
	if err == nil {
		err = s.read(pipeline, conn, statements, fresh)
	}
	return cmp.Or(err, pipeline.Close())
}

// write sends the statements, and returns the names of those that it has asked to be prepared, by their text.
func (s *session) write(pipeline *pgconn.Pipeline, conn *pgx.Conn, statements []statement) (fresh map[string]string, err error) {
	fresh = map[string]string{}
	var args pgx.ExtendedQueryBuilder
	for _, st := range statements {
		if err := args.Build(conn.TypeMap(), nil, st.args); err != nil {
			return nil, err
		}
		if !s.direct {
			pipeline.SendQueryParams(st.query, args.ParamValues, nil, args.ParamFormats, nil)
			continue
		}
		name := cmp.Or(s.prepared[st.query], fresh[st.query])
		if name == "" {
			s.named++
			name = "s" + strconv.Itoa(s.named)
			fresh[st.query] = name
			pipeline.SendPrepare(name, st.query, nil)
		}
		pipeline.SendQueryPrepared(name, args.ParamValues, args.ParamFormats, nil)
	}
	return fresh, pipeline.Sync()
}

// read takes each statement's result, which its confirmation comes before if it was just prepared.
func (s *session) read(pipeline *pgconn.Pipeline, conn *pgx.Conn, statements []statement, fresh map[string]string) error {
	for len(statements) > 0 {
		result, err := pipeline.GetResults()
		if err != nil {
			return err
		}
		switch st := statements[0]; result := result.(type) {
		case *pgconn.StatementDescription:
			s.prepared[st.query] = fresh[st.query]
		case *pgconn.ResultReader:
			if err := readResult(st, pgx.RowsFromResultReader(conn.TypeMap(), result)); err != nil {
				return err
			}
			statements = statements[1:]
		default:
			return fmt.Errorf("bank: PostgreSQL answered with %T", result)
		}
	}
	return nil
}

func readResult(st statement, rows pgx.Rows) error {
	defer rows.Close()
	for rows.Next() {
		if st.row == nil {
			continue
		}
		if err := st.row(rows); err != nil {
			return err
		}
	}
	if rows.Err() == nil && rows.CommandTag().RowsAffected() == 0 {
		return st.missed
	}
	return rows.Err()
}
