name: Component
aliases: [Vocal, Gestures, Material]
definition: >-
  Words, gestures, a material or a focus item that a spell needs. Each lowers its difficulty.
see: rules/casting#components
