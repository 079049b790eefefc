import { z } from 'zod';

// zod would otherwise try `new Function`, which the content security policy forbids. This runs before any schema.
z.config({ jitless: true });
