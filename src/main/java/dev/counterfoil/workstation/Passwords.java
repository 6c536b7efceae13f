package dev.counterfoil.workstation;

import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Trouble;
import java.util.Optional;

/** Where passwords are kept. */
public interface Passwords {
    /** Returns nothing also where the store is locked or missing, so that the user is asked instead. */
    Optional<String> find(String account);

    /** Keeps a password, or throws an {@code InvalidInputException} that says why it cannot. */
    void save(String account, String password);

    void remove(String account);

    /** Tells whether another password could cure a failure. It cannot for a login or a network that is shut out. */
    static boolean mayCure(Throwable failure) {
        return failure instanceof UnavailableException unavailable
                && unavailable.reason() == UnavailableException.Reason.LOGIN_FAILED
                && !Trouble.LOGIN_BARRED.caused(failure)
                && !Trouble.NETWORK_BARRED.caused(failure);
    }
}
