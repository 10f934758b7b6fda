/** The loaders that come with the JDK, and where they look. */
package jvmlab.probes.claims.builtin;
