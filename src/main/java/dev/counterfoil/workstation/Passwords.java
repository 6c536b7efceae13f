package dev.counterfoil.workstation;

import java.util.Optional;

/** Where passwords are kept. */
public interface Passwords {
    /** Returns nothing also where the store is locked or missing, so that the user is asked instead. */
    Optional<String> find(String account);

    /** Keeps a password, or throws an {@code InvalidInputException} that says why it cannot. */
    void save(String account, String password);

    void remove(String account);
}
