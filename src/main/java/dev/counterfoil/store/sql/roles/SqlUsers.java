package dev.counterfoil.store.sql.roles;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Role;
import dev.counterfoil.store.Users;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Roles as real privileges of database logins. */
public final class SqlUsers implements Users {
    private final SqlSessions sessions;
    private final Function<SqlSession, RoleQueries> engines;

    public SqlUsers(SqlSessions sessions, Function<SqlSession, RoleQueries> engines) {
        this.sessions = sessions;
        this.engines = engines;
    }

    @Override
    public SortedMap<String, Role> list() {
        return sessions.read(sql -> grants(sql).roles());
    }

    @Override
    public void grant(String login, Role role) {
        set(login, role);
    }

    @Override
    public void revoke(String login) {
        set(login, null);
    }

    private void set(String typed, @Nullable Role role) {
        if (typed.isBlank()) {
            throw new InvalidInputException(Message.of("role.login-required"));
        }
        sessions.transaction(sql -> {
            Grants grants = grants(sql);
            if (!engines.apply(sql).mayInsert(sql, Privileges.APPROVAL)) {
                throw Privileges.notAllowed(Message.of("role.admins-only"));
            }
            String login = find(grants.logins(), typed.strip());
            if (login.equals(grants.ownLogin())) {
                throw Privileges.conflict(Message.of("role.own", login));
            }
            if (role == null && !grants.roles().containsKey(login)) {
                throw Privileges.conflict(Message.of("role.none", login));
            }
            grants.set(login, role);
            return login;
        });
    }

    private static String find(List<String> logins, String typed) {
        List<String> alike = logins.contains(typed)
                ? List.of(typed)
                : logins.stream().filter(typed::equalsIgnoreCase).toList();
        if (alike.size() != 1) {
            throw Privileges.conflict(
                    typed.contains("@")
                            ? Message.of("role.no-login-with-host", typed)
                            : Message.of("role.no-login", typed));
        }
        return alike.get(0);
    }

    private Grants grants(SqlSession sql) {
        Engine engine = sql.dialect().engine();
        Grants grants = engines.apply(sql)
                .findGrants(sql)
                .orElseThrow(() -> Privileges.notAllowed(
                        !sql.dialect().isServer()
                                ? Message.of("role.not-in-a-file", engine.title())
                                : Message.of("role.not-managed", engine.title())));
        // Fails as "not set up" where our tables are missing.
        sql.exists("SELECT 1 FROM " + Privileges.BOOK);
        return grants;
    }
}
