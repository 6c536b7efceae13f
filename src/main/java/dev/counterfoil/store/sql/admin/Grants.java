package dev.counterfoil.store.sql.admin;

import dev.counterfoil.values.Role;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** One engine's way to give logins their roles. */
public interface Grants {
    /** Returns every login of the server. */
    List<String> logins();

    /** Tells whether this login may list the others. */
    default boolean seesLogins() {
        return true;
    }

    String ownLogin();

    SortedMap<String, Role> roles();

    /** Leaves the login with exactly this role, or with none; or refuses and changes nothing. */
    void set(String login, @Nullable Role role);

    Invitations invitations();
}
