package dev.counterfoil.model;

/**
 * The version of a book's stored format. A version 1 book goes on working as it is, also for release 1, until an admin
 * upgrades it. A write that needs version 2 is refused until then, as {@link RefusedException.Reason#NEEDS_UPGRADE}.
 */
public interface BookFormat {
    int version();

    /**
     * Makes the book version 2, which release 1 refuses to open. No entry changes. It is one write, so after a crash the
     * book is wholly the one version or the other. Only an admin may.
     *
     * @param backup backs the book up; it runs first, and if it throws the book stays as it is
     * @return whether there was anything to do
     */
    boolean upgrade(Runnable backup);

    /** From now on, has an admin's write that needs version 2 {@linkplain #upgrade upgrade} the book and then go on. */
    void upgradeWhenNeeded(Runnable backup);
}
