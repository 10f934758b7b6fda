/** What makes a class's initialiser run, and what does not. */
package jvmlab.probes.claims.initialisation;
