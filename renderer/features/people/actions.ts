import type { ComponentType } from 'react';
import type { Person } from '../../backend/shapes.ts';
import { PersonData } from '../privacy/person-data.tsx';

/** Buttons in the header of a person's page, each with its own dialog. */
export const PERSON_ACTIONS: Record<string, ComponentType<{ person: Person }>> = { PersonData };
